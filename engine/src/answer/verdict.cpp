#include "judge.hpp"
#include "rowboat/game/history.hpp"
#include "rowboat/puzzle/describe.hpp"
#include "rowboat/puzzle/wording.hpp"
#include "rowboat/words/answer_phrases.hpp"
#include "rowboat/words/letters.hpp"
#include "rowboat/words/text.hpp"
#include "words/plain_text.hpp"

namespace rowboat::answer {

using enum Doubt;
using namespace say;
using enum Verdict;

namespace {

/// Why the load cannot cross, or nothing if it can.
Message refuse(const Puzzle& puzzle, State state, const Load& load) {
  const Phrase& against = is_bridge(puzzle) ? kAgainstLantern : kAgainstBoat;
  for (int kind = 0; kind < puzzle.kind_count(); ++kind) {
    if (load[kind] < 0) return {against, {plural(puzzle.kinds()[kind])}};
  }
  const auto refusal = check_load(puzzle, state, load);
  if (!refusal) return {};
  return sentences({kItTakes, {describe(puzzle, load)}}, explain(*refusal, puzzle, state, load));
}

/// The verdict on a route that breaks no rule and ends in `state`.
void judge_end(const Solver& solver, State state, Judgement& judgement) {
  const Puzzle& puzzle = solver.puzzle();
  if (outcome(puzzle, state) == Outcome::won) {
    const int cost = cost_of(puzzle, judgement.route);
    const int par = solver.par().value_or(0);
    judgement.verdict = cost == par ? optimal : valid;
    if (cost == par) judgement.message = {puzzle.timed() ? kWinsAtParTime : kWinsAtPar, {cost}};
    if (cost != par) judgement.message = {puzzle.timed() ? kWinsAboveParTime : kWinsAbovePar, {cost, par}};
    return;
  }
  const Party left = on_bank(puzzle, state, Bank::left);
  judgement.verdict = incomplete;
  judgement.message = {kStopsShort, {judgement.route.size(), describe(puzzle, left)}};
  const int m = puzzle.classic() ? puzzle.classic()->m_kind() : -1;
  if (m < 0 || left[m] > 0 || state.boat == Bank::left) return;
  judgement.message = sentences(judgement.message, {kWinsTheOtherGoal, {plural(puzzle.kinds()[m])}});
  judgement.doubt = goal;
}

/// Quotes the start of the clause's line, with nothing in it that a terminal would obey.
Message unread(std::string_view text, const Clause& clause) {
  constexpr unsigned kLongest = 60;
  for (int line = 1; line < clause.line; ++line) take_until(text, '\n');
  const std::string_view line = trimmed(take_until(text, '\n'));
  std::string quote(whole_letters(line, kLongest));
  for (char& c : quote) c = static_cast<unsigned char>(c) < ' ' ? ' ' : c;
  return {kLineUnread, {clause.line, quote + (quote.size() < line.size() ? "..." : "")}};
}

Message describe_reading(const Attempt& attempt, bool mirrored) {
  const Puzzle& puzzle = attempt.context->puzzle;
  Message text = attempt.of_states() ? kReadAsStates : kReadAsLoads;
  const auto add = [&](const Message& part) { text = joined(text, part, kComma); };
  if (attempt.ordered != Ordered::by_name) add({kReadFirst, {plural(puzzle.kinds()[attempt.order[0]])}});
  if (attempt.role == Role::left_bank) add(kReadLeftBank);
  if (attempt.role == Role::right_bank) add(kReadRightBank);
  if (attempt.role == Role::boat_bank) add(is_bridge(puzzle) ? kReadLanternBank : kReadBoatBank);
  if (attempt.run->made == Made::backward) add(kReadBackward);
  if (mirrored) add(kReadMirrored);
  return text;
}

bool wins_without_boat_rule(Shape shape, Steps steps) {
  shape.boat_rule = false;
  Game game(make_puzzle(shape));
  return ranges::none_of(steps, [&](const Step& step) { return game.cross(step.load).has_value(); }) &&
         game.outcome() == Outcome::won;
}

/// Whether its sentences are a person's own, and not a program's, which repeat their words.
bool is_prose(const Attempt& attempt, Steps steps) {
  const bool brief = attempt.steps < kTelling || attempt.first().clause == attempt.last().clause;
  for (const Step& step : steps.first(std::min(attempt.steps, attempt.played + 1))) {
    const Clause& clause = attempt.clause(step.row);
    const Clause& last = attempt.clause(steps.back().row);
    const bool varied = !attempt.of_states() && std::abs(clause.unknown - last.unknown) > 1;
    if (clause.any(Is::remark) != last.any(Is::remark)) return true;
    if (clause.any(Is::mention) && (varied || (brief && clause.unknown > 3))) return true;
  }
  // "Take the wolf" where a return is due may only leave out that the rower came back alone.
  const bool at_return = attempt.without_rower && attempt.verdict == illegal && attempt.played % 2 == 1;
  return at_return && attempt.clause(steps[attempt.played].row).any(Is::carry);
}

void weigh_doubts(const Attempt& attempt, Steps steps, bool turned, Judgement& judgement) {
  const Puzzle& puzzle = attempt.context->puzzle;
  const CheckOptions& options = attempt.context->options;
  const auto& shape = puzzle.classic();
  if (!attempt.wins() && attempt.first().named && is_prose(attempt, steps))
    return defer(judgement, sentences(kProseMayBeMisread, judgement.message));
  if (attempt.goes_on && judgement.passes()) return defer(judgement, {kWinsAndGoesOn, {attempt.steps}});
  if (attempt.ordered == Ordered::otherwise && (shape || !attempt.wins())) {
    const Phrase& only = attempt.wins() ? kWinsOnlyInOrder : kFitsOnlyInOrder;
    const Doubt order = shape && attempt.order[0] == shape->c_kind() ? cannibals_first : missionaries_first;
    return defer(judgement, {only, {plural(puzzle.kinds()[attempt.order[0]])}}, shape ? order : none);
  }
  if (attempt.wins()) return;
  // First rows without which it wins may be a title, or the start and the goal.
  for (int from = attempt.from + 1; from < std::min(attempt.to, attempt.from + kSample); ++from) {
    Attempt rest = attempt;
    rest.from = from;
    rest.replay(true);
    if (rest.is_sure_win() && (from == attempt.from + 1 || rest.steps > kByChance))
      return defer(judgement, unread(attempt.context->text, attempt.clause(from - 1)));
    if (rest.played > kSample) break;
  }
  // Read from its other end it has another first fault, unless both ends are there.
  if (turned && !options.bank && attempt.of_states() && !(attempt.is_whole() && attempt.sound() >= kTelling))
    return defer(judgement, sentences(kBeginsElsewhere, judgement.message), other_bank);
  const Clause& end = attempt.clause(attempt.to - 1);
  const bool unplaced = end.unknown > 0 && attempt.last().worded && !end.any(Is::index, Is::side);
  const bool one_short = attempt.verdict == incomplete && attempt.steps + 1 == attempt.context->solver.par();
  if (unplaced && one_short && attempt.of_states() && options.bank != Bank::left)
    return defer(judgement, sentences(judgement.message, kMayRunBackward));
  if (shape && shape->boat_rule && !options.boat_rule_given && attempt.verdict == illegal &&
      attempt.strange == 0 && wins_without_boat_rule(*shape, steps))
    defer(judgement, kWinsWithoutBoatRule, boat_rule);
}

}  // namespace

void defer(Judgement& judgement, const Message& message, Doubt doubt) {
  judgement.verdict = ambiguous;
  judgement.at.reset();
  judgement.message = message;
  judgement.doubt = doubt;
}

Judgement judge_route(Steps steps, const Solver& solver, const Objection& objection) {
  const Puzzle& puzzle = solver.puzzle();
  Judgement judgement{.crossings = steps.size()};
  State state = start_state(puzzle);
  for (int at = 0; const auto& [row, line, load, left] : steps) {
    const bool objected = objection.step == at;
    ++at;
    const Message refusal = objected ? objection.why : refuse(puzzle, state, load);
    const bool made = refusal.empty();
    if (made) {
      judgement.route.push_back(load);
      state = after(puzzle, state, load);
      if (outcome(puzzle, state) != Outcome::lost) continue;
    }
    judgement.faulty_line = line;
    judgement.verdict = made ? lost : illegal;
    judgement.at = at;
    judgement.message = sentences({made ? kCrossingLoses : kCrossingIllegal, {at, line}},
                                  made ? explain_loss(puzzle, state) : refusal);
    if (objected && !objection.certain) defer(judgement, sentences({kCrossingInDoubt, {at, line}}, refusal));
    return judgement;
  }
  judge_end(solver, state, judgement);
  return judgement;
}

Judgement judge_attempt(const Attempt& attempt) {
  const Context& context = *attempt.context;
  const auto steps = attempt.crossings();
  bool mirrored = false;
  auto objection = find_objection(attempt, steps, mirrored);
  const bool turned = mirrored || attempt.is_turned();
  if (turned && context.options.bank == Bank::left && !attempt.clause(attempt.from).any(Is::compass))
    objection = {0, true, kNotFromTheLeft};

  Judgement judgement = judge_route(steps, context.solver, objection);
  judgement.read_as = describe_reading(attempt, mirrored);
  for (int row = attempt.from; row < attempt.to; ++row) {
    const int line = attempt.clause(row).line;
    for (int i = 0; i < attempt.record(row).lines; ++i) judgement.lines.push_back(line + i);
  }
  if (const auto [stray, readable] = find_stray(attempt, steps); stray) {
    return {.verdict = readable ? ambiguous : unreadable,
            .message = unread(context.text, *stray),
            .lines = judgement.lines,
            .faulty_line = stray->line};
  }
  weigh_doubts(attempt, steps, turned, judgement);
  return judgement;
}

}  // namespace rowboat::answer
