#include "attempt.hpp"

namespace rowboat::answer {

using enum Verdict;
using enum Role;

namespace {

/// Follows the rows of an attempt as they are written, right or wrong.
struct Walker {
  Attempt& attempt;
  const Context& context = *attempt.context;
  Party left = context.start;
  int sign = 1;  ///< It is -1 while a missing state has put the boat on the other bank.
  int negated = -1;
  bool named_rower = false;
  Load load;
  bool sound = false;  ///< Some boat could carry `load`.

  bool over() const { return attempt.steps % 2 == 0; }

  /// This and `reach` return whether the row makes a crossing.
  bool carry(int row, const Party& party) {
    // Loads may be negative on the way over, or on the way back.
    const bool negative = attempt.steps < 2 && party.size() < 0 && row + 2 < attempt.run->rows();
    if (negative && attempt.party(row + 2).size() < 0) negated = attempt.steps;
    load = negated == attempt.steps % 2 ? Party{} - party : party;
    if (attempt.without_rower) {
      // Who names the rower beside a passenger means it when they do not, unless the verb implies one.
      named_rower |= party[context.rower] > 0 && party.size() > 1;
      if (!named_rower || party.size() == 0 || attempt.clause(row).moves()) load[context.rower] = 1;
    }
    sound = context.could_cross(load);
    // The start's row has no load, or has a bank in its place.
    const Record& record = attempt.record(row);
    const bool sets_out = record.marks.toward != Toward::unsaid && record.marks.toward != Toward::left;
    return attempt.steps > 0 || sound || (sets_out && record.company == 1) ||
           (load != Party{} && (load != left || !record.named));
  }

  bool reach(int row, const Party& party) {
    const bool away = attempt.role == boat_bank && over() && (attempt.steps > 0 || party != left);
    Party now = away || attempt.role == right_bank ? context.everyone - party : party;
    if (attempt.without_rower) now[context.rower] = left[context.rower];
    const bool opens = attempt.steps == 0 && !attempt.has_start;
    attempt.has_start |= opens && now == left;
    if (now == left && (opens || (!attempt.without_rower && is_shown_again(row)))) return false;
    if (attempt.without_rower) now[context.rower] = !over();
    load = over() ? left - now : now - left;
    if (!sound && attempt.steps > 0 && context.could_cross(load, -sign)) sign = -sign;
    sound = context.could_cross(load, sign) && !(attempt.without_rower && party[context.rower] != 0);
    return true;
  }

  /// As the start may be, and as a game shows any state below the extra line in which it refuses a load.
  bool is_shown_again(int row) const {
    const auto gap = [&](int at) { return attempt.record(at).clause - attempt.record(at - 1).clause; };
    return attempt.steps == 0 || (row > attempt.from + 1 && gap(row - 1) > 0 && gap(row) == gap(row - 1) + 1);
  }
};

}  // namespace

bool Context::could_cross(const Load& load, int sign) const {
  for (int kind = 0; kind < kinds; ++kind) {
    if (sign * load[kind] < 0 || sign * load[kind] > everyone[kind]) return false;
  }
  return sign * load.size() > 0 && sign * load.size() <= puzzle.capacity();
}

void Attempt::replay(bool to_fault, std::vector<Step>* out) {
  const Puzzle& puzzle = context->puzzle;
  const int end = std::exchange(*this, {Reading(*this), context, run, from, from}).to;
  State state = start_state(puzzle);
  Walker walker{*this};
  for (; to < end && (verdict == incomplete || (!wins() && !to_fault)); ++to) {
    // Columns that were picked out and never leave the start are only a table's constants.
    if (steps == 0 && to == from + kSample && !is_direct()) break;
    --context->budget;
    const Load before = walker.load;
    if (!(of_states() ? walker.reach(to, party(to)) : walker.carry(to, party(to)))) continue;
    walker.left = steps++ % 2 == 0 ? walker.left - walker.load : walker.left + walker.load;
    arrives = walker.left == Party{} && steps >= kTelling;
    strange += !walker.sound;
    echoes += walker.load == before;
    for (int kind = 0; kind < context->kinds; ++kind) onward &= walker.load[kind] >= 0;
    onward &= walker.sound || walker.load != before;  // Twice the same is a game that refuses it.
    if (out) out->push_back({to, clause(to).line, walker.load, walker.left});
    if (verdict != incomplete) continue;
    if (!walker.sound || check_load(puzzle, state, walker.load)) {
      verdict = illegal;
      shaky = of_states() && (walker.load == Load{} || (record(to).named && mentions(to)));
      shaky |= record(to).lines < first().lines;
      continue;
    }
    ++played;
    state = after(puzzle, state, walker.load);
    const Outcome result = outcome(puzzle, state);
    if (result != Outcome::playing) verdict = result == Outcome::won ? valid : lost;
  }
}

std::pair<bool, int> Attempt::evidence() const {
  // An order of kinds that nothing speaks for has to get well beyond the usual one.
  const int oddities = (ordered >= Ordered::freely ? kTelling : 0) + is_turned() + !is_direct();
  return {is_sure_win() || (has_start && !is_turned() && 2 * sound() >= to - from),
          2 * has_start + sound() + played + wins() + (arrives && !wins()) - strange - oddities};
}

bool Attempt::mentions(int row) const {
  const int size = party(row).size() + without_rower;
  return party(row) == Party{} || (of_states() && party(row) == context->start) ||
         (size >= context->everyone.size() && size > context->puzzle.capacity());
}

bool Attempt::is_turned() const {
  const Role named = first().side == Bank::right && last().side == Bank::right ? right_bank : left_bank;
  return run->made == Made::backward || (of_states() && role != named);
}

bool Attempt::is_whole() const {
  return has_start && verdict != incomplete &&
         (arrives || (mentions(to - 1) && party(to - 1) != party(from)));
}

}  // namespace rowboat::answer
