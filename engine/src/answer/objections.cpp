#include <bit>
#include <bitset>

#include "judge.hpp"
#include "rowboat/puzzle/describe.hpp"
#include "rowboat/words/answer_phrases.hpp"

// A reading uses a few columns of one run. Whatever else follows the route nearly throughout is a witness to
// it, and has to follow it all the way. What does not is noise, unless it may be a step written badly.

namespace rowboat::answer {
namespace {

using namespace say;
using enum Verdict;

/// A record for each row of the route, or null where there is none.
using Beside = std::vector<const Record*>;

struct Hearing {
  const Attempt& attempt;
  const Steps steps;
  const Context& context = *attempt.context;
  const int size = steps.size();
  const int middle = (size + attempt.has_start) / 2;  ///< Of `own`.
  Beside own;                                         ///< The start, if it is given, and each crossing.
  Objection first;

  /// True if they agree only with a start on the right.
  bool hear_directions() {
    using enum Toward;
    const auto toward = [&](int step) { return own[step]->marks.toward; };
    // Arrows that all point one way are mere punctuation, unless each stands alone with its load.
    bool arrows = size > 1 && !own[0]->listed && toward(size - 1) == toward(0);
    for (const Record* row : own) arrows &= row->named && context.clause(*row).tokens <= context.kinds + 1;
    const auto leftward = ranges::count(own, arrow_left, [](auto* row) { return row->marks.toward; });
    arrows |= leftward > 0 && leftward < std::max(size, kTelling);
    const auto agreement = [&](int step) {
      const int over = toward(step) == right || (arrows && toward(step) == arrow_right);
      const int home = toward(step) == left || (arrows && toward(step) == arrow_left);
      return step % 2 == 0 ? over - home : home - over;
    };
    int agreeing = 0;
    for (int step = 0; step < size; ++step) agreeing += agreement(step);
    const Phrase& unclear = is_bridge(context.puzzle) ? kDirectionAgainstLantern : kDirectionUnclear;
    const bool mirrored = agreeing < (size == 1 ? 0 : -1);
    for (int step = 0; step < size; ++step) {
      if (toward(step) == both || (toward(step) == back && step % 2 == 0)) object(step, false, unclear);
      if (agreement(step) == (mirrored ? 1 : -1)) object(step, true, unclear);
    }
    return mirrored;
  }

  /// Hears its own rows, and then the records at each distance before and after them.
  void hear_records() {
    hear(own, *own.back(), true);
    const auto distance = [&](int i) -> int { return std::abs(own[i + 1] - own[i]); };
    const int spacing = size < kTelling ? 0 : std::min({distance(middle), distance(middle - 1), kSample});
    for (int offset = 1 - spacing; offset < spacing; ++offset) {
      const auto neighbour = [&](int i) {
        const std::size_t index = own[i] - context.records.data() + offset;
        return index < context.records.size() ? &context.records[index] : nullptr;
      };
      const auto slot = [&](int i) {
        const Record& record = *neighbour(i);
        const int below = context.line(record) - context.line(*own[i]);
        return std::tuple(record.shape, record.label, below, below ? record.place + 8 * record.company : 0);
      };
      if (offset == 0 || !neighbour(middle)) continue;
      // What shares a line with another row is heard beside that one.
      const auto meets = [&](int i) { return context.line(*neighbour(middle)) == context.line(*own[i]); };
      if (!meets(middle) && meets(middle + (offset > 0 ? 1 : -1))) continue;
      Beside beside(own.size());
      // The start is often laid out in a way of its own.
      for (int i = attempt.has_start; i < std::ssize(own); ++i) {
        if (neighbour(i) && slot(i) == slot(middle) && neighbour(i)->company >= neighbour(middle)->company)
          beside[i] = neighbour(i);
      }
      if (ranges::count(beside, nullptr) <= kTelling) hear(beside, *neighbour(middle), false);
    }
  }

  void object(int step, bool certain, const Message& why) {
    step = std::clamp(step, 0, size - 1);
    if (step < first.step) first = {step, certain && attempt.is_direct(), why};
  }

  void hear(const Beside& beside, const Record& model, bool is_own) {
    const auto columns = [&](const Reading& party) {
      return std::bitset<5 * kMaxKinds>(party.stride > 1 ? 0b101 : (1 << context.kinds) - 1) << party.column;
    };
    auto used = is_own ? columns(attempt) : 0;
    auto parties = parties_of(context, model, std::max(+model.width, is_own && attempt.stride > 1 ? 4 : 0));
    // Parties that agree throughout are set aside first, since parts of them might nearly agree by chance.
    for (const int allowed : {0, size < kByChance ? 0 : std::max(1, size / 5)}) {
      for (const Reading& party : parties) {
        if ((used & columns(party)).none() && hear_party(party, beside, allowed)) used |= columns(party);
      }
    }

    // A party that nothing explains may be the route, of which a failing reading has only a part. In the line
    // of each state, it is the other bank.
    const bool spare = is_own ? std::cmp_less(used.count() + context.kinds + 1, model.width)
                              : used.none() && model.shape == own.back()->shape;
    const bool bank = model.has(kCounted) && attempt.of_states() && model.clause == own[middle]->clause;
    if (spare && !parties.empty() && (bank || !attempt.wins())) object(0, false, kLoadsAndStatesDisagree);

    const bool certain = is_own && !model.named && context.clause(model).unknown == 0;
    // A sole rower's own column is the boat, and a sign in only the small loads is an empty seat.
    const bool seat = is_own && model.has(kLetter) && !own[0]->marks.texture && own[size > 1]->marks.river;
    if (attempt.of_states() ? context.rower < 0 || attempt.without_rower : !seat)
      hear_boat(beside, certain, false, [](const Record& record) { return record.marks.texture; });
    for (int column = 0; column < model.width && !model.named; ++column) {
      const auto value = [&](const Record& record) { return context.values[record.first + column]; };
      const auto is_flag = [&](const Record* record) { return !record || std::abs(value(*record)) <= 1; };
      // The only number beside a state is the boat, whether or not it ever moves.
      const bool is_boat = is_own && attempt.of_states() && model.width == context.kinds + 1;
      if (used[column]) continue;
      const int odd = ranges::find_if_not(beside, is_flag) - beside.begin();
      const int odds = beside.size() - ranges::count_if(beside, is_flag);
      if (odds == 0) hear_boat(beside, is_own, is_boat, value);
      if (odds == 1 && odd && is_boat && size > kByChance) object(odd - attempt.has_start, false, stays());
    }
  }

  /// Objects where a value that mostly alternates stands still.
  void hear_boat(const Beside& beside, bool certain, bool is_boat, auto value) {
    const auto same = [&](int i, int j) {
      return j >= 0 && beside[i] && beside[j] && value(*beside[i]) == value(*beside[j]);
    };
    int swings = 0;
    std::vector<int> stalls;
    for (int i = 1; i < std::ssize(beside); ++i) {
      swings += !same(i, i - 1) && same(i, i - 2);
      if (same(i, i - 1)) stalls.push_back(i - attempt.has_start);
    }
    if (stalls.empty() || (!is_boat && (swings < 2 || stalls.size() > 2))) return;
    const int stall = stalls[0];
    const bool at_fault = attempt.of_states() && attempt.verdict == illegal && stall == attempt.played;
    // The start and the goal of a win are often constants, in which the boat is set carelessly.
    const bool at_end = attempt.wins() && (stall == 0 || stall + 1 == size);
    object(stall, (certain && stalls.size() <= 2 && !at_end) || at_fault, stays());
  }

  const Phrase& stays() const { return is_bridge(context.puzzle) ? kLanternStays : kBoatStays; }

  /// Whether it is the load or a bank of each row, or of the row before or after, in all but `allowed`.
  bool hear_party(const Reading& party, const Beside& beside, int allowed) {
    using enum Role;
    for (const Role role : {left_bank, right_bank, load}) {
      // The shifts on the way back and over. In midstream each bank is as it is without the boat.
      const std::array midstream{-(role == left_bank), -(role == right_bank)};
      for (const auto shifts : {{0, 0}, {-1, -1}, {1, 1}, midstream}) {
        int wrong = 0;
        int first_wrong = 0;
        for (int i = 0; i < std::ssize(beside) && wrong <= allowed; ++i) {
          const int row = i + !attempt.has_start;
          const int crossing = row + shifts[row % 2];
          if (!beside[i] || crossing < 1 || crossing > size) continue;
          const Step& step = steps[crossing - 1];
          const Party bank = role == left_bank ? step.left : context.everyone - step.left;
          const Party expected = role == load ? step.load : bank;
          const Party shown = party.party_in(context, *beside[i]);
          if (shown != expected && shown + expected != Party{} && wrong++ == 0) first_wrong = crossing - 1;
        }
        if (wrong > allowed) continue;
        if (wrong == 0) return true;
        const bool banks = attempt.of_states() && role != load && role != attempt.role;
        const Message why = banks ? Message(kBanksDoNotAddUp, {describe(context.puzzle, context.everyone)})
                                  : kLoadsAndStatesDisagree;
        // A stray line may have cut a record of several lines in two.
        const int row = first_wrong + attempt.has_start;
        const bool cut = beside[row] && std::min(beside[row]->lines, own[row]->lines) < own[middle]->lines;
        object(first_wrong, banks && !cut, why);
        return true;
      }
    }
    return false;
  }
};

/// `beyond` is for a clause that is not between two rows.
bool may_be_step(const Attempt& attempt, const Clause& clause, std::span<const Record> records, bool beyond) {
  using enum Is;
  const Context& context = *attempt.context;
  const Record& row = attempt.record((attempt.from + attempt.to) / 2);
  const Clause& model = context.clause(row);
  bool small = true;
  bool alike = false;  // It has a record like a row, or like two bare ones side by side.
  const bool acts = clause.moves() && clause.unknown <= model.unknown;
  bool narrates = clause.any(numeral) + clause.any(mention) + acts > 1 && !clause.any(kind);
  for (const Record& record : records) {
    for (const int value : context.numbers(record)) small &= value <= std::max(9, context.everyone.size());
    alike |= record.shape == row.shape || (row.shape == row.width && record.shape == 2 * row.width);
    narrates |= clause.moves() && (record.named || record.marks.toward != Toward::unsaid);
  }
  if (model.any(index) && clause.any(index) && (!beyond || clause.label == model.label)) return true;
  if (!attempt.of_states() && narrates && (!beyond || !attempt.wins())) return true;
  const Classes shared{clause.bits & model.bits};
  // A route has not stopped while a record of its shape follows, or a row of its table, in whatever words.
  const bool in_table = clause.any(side) || (small && shared.any(number) && model.any(kind));
  const bool like_next = (alike && small && shared.any(kind, open)) || (shared.any(wall) && in_table);
  if (like_next && beyond && clause.line > model.line && attempt.verdict == incomplete) return true;
  // It is like a row but for one token, or but for one cell.
  const int added = std::popcount(clause.bits & ~model.bits) - (clause.any(mark) && !shared.any(mark));
  alike |= shared.any(number, kind, arrow) &&
           ((shared.any(comma) && !beyond) || (std::abs(clause.tokens - model.tokens) <= 1 && added <= 1));
  return alike && small && !records.empty() && model.any(index) == clause.any(index) &&
         clause.unknown <= model.unknown + 1 && !(beyond && attempt.wins());
}

}  // namespace

Objection find_objection(const Attempt& attempt, Steps steps, bool& mirrored) {
  if (steps.empty()) return {};
  Hearing hearing{attempt, steps};
  if (attempt.has_start) hearing.own.push_back(&attempt.record(steps[0].row - 1));
  for (const Step& step : steps) hearing.own.push_back(&attempt.record(step.row));
  mirrored = !attempt.of_states() && hearing.hear_directions();
  hearing.hear_records();
  return hearing.first;
}

std::pair<const Clause*, bool> find_stray(const Attempt& attempt, Steps steps) {
  const Sheet& sheet = *attempt.context;
  // States that follow each other leave no room for a crossing between them, and nothing mends a fault.
  const bool states = attempt.of_states();
  if ((states && attempt.wins()) || attempt.run->made > Made::by_striding) return {};
  const bool faulty = attempt.verdict > incomplete;
  const bool doubted = !states && !attempt.wins();  // One more load anywhere would change all that follow.
  const int rows = attempt.to - attempt.from;
  const int last_row = faulty ? steps[attempt.safe()].row : attempt.to - 1;
  const int first_row = states ? std::max(last_row - faulty, attempt.from) : attempt.from;
  const int first = attempt.record(first_row).clause;
  const int last = attempt.record(last_row).clause;
  const int shape = attempt.record(last_row).shape;

  // A route has not stopped short if Prolog cut it off, or if its goal is among the next records.
  const int reach = attempt.verdict == incomplete ? attempt.extent() / rows + kTelling : 0;
  const auto rest = std::span(sheet.records).subspan(attempt.last_record());
  for (const Record& next : rest.first(std::min<std::size_t>(reach, rest.size()))) {
    const bool goal = next.shape == shape ? attempt.party_in(sheet, next) == Party{}
                                          : ranges::count(sheet.numbers(next), 0) >= std::max(sheet.kinds, 2);
    const Clause& clause = sheet.clause(next);
    if ((states && goal) || clause.any(Is::cut_off)) return {&clause, next.shape == shape};
  }
  // A list that breaks off in mid-line has an element like no other, and a win may pass over a spare load.
  for (int row = first_row; row < last_row; ++row) {
    const auto& [now, next] = std::tie(attempt.record(row), attempt.record(row + 1));
    const bool broken = now.clause == next.clause && attempt.run->breaks[row + 1] != Break::none;
    const bool spare = now.place + 1 < now.company && next.company == 1 && !now.side;
    if (attempt.wins() ? spare && !sheet.clause(now).moves() : broken) return {&sheet.clause(now), false};
  }

  // The clauses that are no row's, up to a row's length beyond the last one. Where states stop short, what
  // seems to start another route may be their goal: everyone, but on the other bank.
  const int top = attempt.first().clause;
  const int bottom = attempt.last().clause;
  const bool bounded = attempt.to < attempt.run->rows() && (faulty || !states);
  const int below = bounded ? attempt.record(attempt.to).clause : sheet.clauses.size();
  std::vector<int> others;
  std::map<std::pair<int, bool>, int> peers;
  const int above = attempt.from > 0 ? attempt.record(attempt.from - 1).clause + 1 : 0;
  for (int at = std::max(top - 1, above), row = attempt.from;
       at < std::min(bottom + (bottom - top) / rows + 3, below); ++at) {
    const Clause& clause = sheet.clauses[at];
    while (row + 1 < attempt.to && attempt.record(row + 1).clause <= at) ++row;
    const int further = at - attempt.record(row).clause;
    if ((further >= 0 && further < attempt.record(row).lines) || clause.is_trace()) continue;
    int& alike = peers[{clause.label, clause.has_terms()}];
    alike += at < bottom || alike > 0;  // What only follows the route does not come with its steps.
    if ((at > first || doubted) && (at < last || !faulty)) others.push_back(at);
  }
  for (const int at : others) {
    const Clause& clause = sheet.clauses[at];
    const std::span records(ranges::lower_bound(sheet.records, at, {}, &Record::clause),
                            ranges::upper_bound(sheet.records, at, {}, &Record::clause));
    // What comes with most steps is a part of each, unless it begins as the loads of a failing route do.
    const bool worded = doubted && clause.label > 1 && clause.label == sheet.clauses[last].label;
    const bool regular = peers[{clause.label, clause.has_terms()}] > std::max(rows / 2, 1);
    if (worded || (!regular && may_be_step(attempt, clause, records, at < first || at > last)))
      return {&clause, ranges::count(records, shape, &Record::shape) > 0};
  }
  return {};
}

}  // namespace rowboat::answer
