#include "rowboat/answer/check.hpp"

#include "judge.hpp"
#include "rowboat/game/link.hpp"
#include "rowboat/puzzle/describe.hpp"
#include "rowboat/words/answer_phrases.hpp"

namespace rowboat {
namespace {

using namespace say;
using enum Verdict;
using namespace answer;

/// Each other dialect reads the whole answer again, which only a small one is worth.
constexpr std::size_t kMostGuessedBytes = 128 << 10;

/// The game's own links in the text. A link that is given twice in a row counts once.
std::vector<std::string_view> find_links(std::string_view text) {
  constexpr std::string_view kAround = " \t\n\"'<>()[]";
  std::vector<std::string_view> links;
  for (std::size_t at = 1; links.size() < 2 && (at = text.find("moves=", at)) != text.npos; ++at) {
    if (text[at - 1] != '?' && text[at - 1] != '&' && !text.substr(0, at).ends_with("&amp;")) continue;
    const auto from = text.find_last_of(kAround, at) + 1;
    at = std::min(text.find_first_of(kAround, at), text.size());
    std::string_view link = text.substr(from, at - from);
    while (link.ends_with('.') || link.ends_with(',')) link.remove_suffix(1);
    if (links.empty() || links.back() != link) links.push_back(link);
  }
  return links;
}

/// Whether the loads of one are loads of the other. For the (M, C, B) shape the options may differ.
bool same_travellers(const Puzzle& a, const Puzzle& b) {
  if (!a.classic() || !b.classic() || a.classic()->reversed != b.classic()->reversed) return same_rules(a, b);
  return a.everyone() == b.everyone() && a.seats() == b.seats();
}

Judgement judge_link(std::string_view link, int line, const Solver& solver) {
  const Parameters parameters = parse_parameters(link);
  Judgement judgement;
  if (!parameters.error.empty()) {
    judgement.message = sentences(kLinkUnread, parameters.error);
  } else if (!same_travellers(parameters.puzzle, solver.puzzle())) {
    judgement = {.verdict = ambiguous, .message = {kLinkToAnotherPuzzle, {describe(parameters.puzzle)}}};
  } else {
    std::vector<Step> steps;
    for (const Load& load : parameters.moves.value_or(Route{})) steps.push_back({0, line, load});
    judgement = judge_route(steps, solver);
  }
  judgement.read_as = kReadAsLink;
  judgement.lines = {line};
  return judgement;
}

/// Whether the crossings of `first` are the first ones of `whole`.
bool begins(const Attempt& first, Attempt whole) {
  whole.to = std::min(whole.to, whole.from + first.steps + kSample);
  const auto start = first.crossings();
  return ranges::mismatch(start, whole.crossings(), {}, &Step::load, &Step::load).in1 == start.end();
}

/// Whether `other` leaves it in doubt that the failing `best` is the answer's route.
bool outweighs(const Attempt& other, const Attempt& best) {
  // No misreading of so many rows leads straight to the goal.
  if (best.arrives && best.onward && best.steps > kByChance) return false;
  const bool sound = best.sound() > 1;
  if (sound && other.overlaps(best) && !other.shows_search())
    return other.of_states() != best.of_states() && other.safe() > std::max(best.safe(), 2);
  return other.steps > best.steps + sound && !(sound && (best.is_headed() || best.is_whole()));
}

/// Weighs the attempts in one dialect.
struct Judge {
  Context context;
  const std::vector<Attempt> attempts = find_attempts(context);
  const bool has_trace = ranges::any_of(attempts, &Attempt::shows_search) || context.traced >= kTelling;
  const Attempt* lead = nullptr;

  Judgement judge() {
    // A search ends by printing what it found, so the last of equals leads.
    const auto rank = [](const Attempt& win) {
      return std::tuple(win.oddness(), win.goes_on, -win.first_record());
    };
    for (const Attempt& win : attempts) {
      if (win.wins() && !win.shows_search() && (!lead || rank(win) < rank(*lead))) lead = &win;
    }
    if (!lead) {
      lead = find_failure();
      if (context.code_lines > (lead && lead->steps > 1)) return {.message = kAnswerIsProgram};
      if (context.budget <= 0) return {.message = kAnswerTangled};
      if (!lead || !lead->stands_alone()) return judge_without_route();
    }
    Judgement judgement = judge_attempt(*lead);
    int end = INT32_MAX;
    for (const Attempt& other : attempts) end = is_larger(other) ? std::min(end, other.first_record()) : end;
    for (const Attempt& other : attempts) {
      if (judgement.verdict < ambiguous && other.last_record() < end) weigh(other, judgement);
    }
    if (context.denies && end == INT32_MAX) defer(judgement, kDeniesAndCrosses);
    ranges::sort(judgement.lines);
    judgement.lines.erase(std::unique(judgement.lines.begin(), judgement.lines.end()), judgement.lines.end());
    return judgement;
  }

  /// Whether its reading is no accident, so that a dialect which sees less must not overrule it.
  bool is_firm() const { return lead && !lead->lacks_a_name() && lead->sound() - lead->echoes >= kTelling; }

  /// The explained attempt with the most evidence, or the last whole one after a search.
  const Attempt* find_failure() const {
    const Attempt* best = nullptr;
    for (const Attempt& other : attempts) {
      // Where each row has the state before its crossing, other columns tell the last one.
      const bool longer = best && best->verdict == incomplete && other.steps == best->steps + 1;
      if (longer && other.overlaps(*best) && begins(*best, other)) best = &other;
      if (other.wins() || !other.is_explained() || (context.denies && other.sound() == 0)) continue;
      if (!best || (has_trace && other.is_whole() && other.follows(*best))) best = &other;
    }
    const auto doubts = [&](const Attempt& other) { return outweighs(other, *best); };
    return best && ranges::none_of(attempts, doubts) ? best : nullptr;
  }

  Judgement judge_without_route() const {
    const Phrase& denial = context.solver.par() ? kDeniesWrongly : kDeniesRightly;
    const Verdict verdict = context.solver.par() ? incomplete : optimal;
    if (context.denies && !context.affirms)
      return {.verdict = verdict, .read_as = kReadAsDenial, .message = denial};
    if (!has_trace) return {.message = kNothingFound};
    return {.verdict = ambiguous, .read_as = kReadAsTrace, .message = kTraceHidesRoute};
  }

  /// Whether a program that has won goes on with it to a puzzle with more travellers.
  bool is_larger(const Attempt& other) const {
    return lead->wins() && lead->of_states() && other.follows(*lead) && other.sound() >= kByChance &&
           other.first().shape == lead->last().shape &&
           lead->party_in(context, other.first()).size() > context.everyone.size();
  }

  /// Whether `other` is a route too, and not noise, a trace, or a witness to the lead.
  bool is_rival(const Attempt& other) const {
    const bool won = lead->wins();
    if (&other == lead || other.is_called_trace() || other.shows_search()) return false;
    if (other.wins()) return other.steps >= kTelling;
    if (other.overlaps(*lead))
      return won && !lead->is_sure_win() && other.evidence().first && !begins(other, *lead);
    // A search prints many beginnings, and a route may be told in part. Beside them, a route has a heading.
    const bool scrap = (won || lead->is_whole()) && !other.is_whole() && !other.is_headed();
    if (scrap && (has_trace || (lead->is_headed() && other.played < kTelling))) return false;
    if (won && other.verdict == incomplete && begins(other, *lead)) return false;
    if (!won && other.is_direct() && other.safe() > kByChance) return true;
    const bool alike = other.first().shape == lead->last().shape &&
                       other.first().label == lead->last().label && other.sound() > won;
    if (other.is_explained()) return alike || other.played >= kTelling;
    const bool as_long = other.mentions(other.to - 1) || other.steps == lead->steps;
    return alike && (!won || (as_long && other.strange < kTelling));
  }

  void weigh(const Attempt& other, Judgement& judgement) const {
    if (!is_rival(other)) return;
    const Judgement rival = judge_attempt(other);
    judgement.lines.insert(judgement.lines.end(), rival.lines.begin(), rival.lines.end());
    // The same route, told again, may need a reading that is in doubt by itself.
    const bool retold = other.verdict == lead->verdict && other.steps == lead->steps &&
                        (rival.doubt != Doubt::none ||
                         (other.wins() && other.of_states() && lead->follows(other) && begins(other, *lead)));
    if (rival.verdict == judgement.verdict || (retold && rival.verdict >= ambiguous)) return;
    if (rival.faulty_line) judgement.faulty_line = rival.faulty_line;
    judgement.crossings.reset();
    defer(judgement, {kRoutesDiffer,
                      {context.line(lead->first()), describe(judgement.verdict), context.line(other.first()),
                       describe(rival.verdict)}});
  }
};

/// The verdict on the text, apart from its links.
Judgement judge_text(std::string_view text, const Solver& solver, const CheckOptions& options) {
  const auto judge_in = [&](const Dialect& dialect) {
    return Judge{{read_sheet(text, solver.puzzle(), dialect), solver, options, text}};
  };
  const Dialect known = usual_dialect(solver.puzzle(), text);
  Judge usual = judge_in(known);
  Judgement judgement = usual.judge();
  if ((usual.is_firm() && usual.lead->wins()) || judgement.passes() || text.size() > kMostGuessedBytes)
    return judgement;
  const bool settled = usual.is_firm() && judgement.doubt != Doubt::other_bank;
  for (const Dialect& dialect : other_dialects(solver.puzzle(), text)) {
    const bool sees_more = dialect.style == Style::loose || dialect.style == Style::sides;
    if (settled && (dialect.drawn ? judgement.verdict < ambiguous : !sees_more)) continue;
    Judge other = judge_in(dialect);
    const Judgement guess = other.judge();
    if (guess.crossings < (judgement.lines.empty() ? kTelling : kByChance)) continue;
    // Stray letters may win by chance, beside the known names of both kinds.
    const bool guessed = dialect.style == Style::guessed;
    if (guessed && !dialect.drawn && usual.context.named.size() > 1 && !other.lead->is_sure_win()) continue;
    if (guess.passes() || guess.doubt == Doubt::cannibals_first) return guess;
    // A fail needs a sound chain from the start to the goal, and to know who is who.
    const bool whole = !guessed && other.is_firm() && other.lead->is_whole();
    if (whole && guess.verdict == lost && judgement.verdict >= ambiguous) judgement = guess;
  }
  return judgement;
}

}  // namespace

const Phrase& describe(Verdict verdict) { return kVerdictNames[static_cast<int>(verdict)]; }
std::string_view name(Verdict verdict) { return describe(verdict).one; }

Judgement too_large() { return {.message = {kAnswerTooLarge, {kMaxAnswerBytes >> 20}}}; }

Judgement check_answer(std::string_view answer, const Solver& solver, const CheckOptions& options) {
  if (answer.size() > kMaxAnswerBytes) return too_large();
  const std::string text = plain(answer);
  if (text.find('\0') != text.npos) return {.message = kAnswerNotText};
  const auto links = find_links(text);
  if (links.size() > 1) return {.verdict = ambiguous, .read_as = kReadAsLink, .message = kSeveralLinks};
  Judgement written = judge_text(text, solver, options);
  if (links.empty()) return written;

  const int line = 1 + ranges::count(text.substr(0, text.find(links[0])), '\n');
  Judgement linked = judge_link(links[0], line, solver);
  if (written.verdict == unreadable && written.lines.empty()) return linked;
  if (written.verdict == linked.verdict || written.verdict >= ambiguous) return written;
  defer(written, {kLinkAndRouteDiffer, {describe(written.verdict), describe(linked.verdict)}});
  return written;
}

}  // namespace rowboat
