#include "attempt.hpp"

// An attempt that does not win may be a wrong route, or no route at all. These tests tell them apart.

namespace rowboat::answer {
namespace {

/// How often it passes over another number of records like its own, as a path down a tree does.
int uneven_gaps(const Attempt& attempt) {
  int uneven = 0;
  for (int row = attempt.from + 2; row < std::min(attempt.to, attempt.from + kSample); ++row) {
    const Record* at = &attempt.record(row - 1);
    const auto gap = &attempt.record(row) - at;
    const bool alike = at[gap > 1 ? 1 : -1].shape == at->shape && !(at->named && attempt.wins());
    uneven += alike && gap != at - &attempt.record(row - 2);
  }
  return uneven;
}

/// Whether its states follow from earlier ones, but not each from the last.
bool branches(const Attempt& attempt) {
  const Context& context = *attempt.context;
  std::vector seen{std::pair(context.start, 1)};  // With the sign of the next crossing.
  int jumps = 0;
  int orphans = 0;
  for (int row = attempt.from; row < std::min(attempt.to, attempt.from + kSample); ++row) {
    Party party = attempt.party(row);
    if (attempt.role == Role::right_bank) party = context.everyone - party;
    if (party == context.start || party == seen.back().first) continue;
    const auto parent = std::find_if(seen.rbegin(), seen.rend(), [&](const auto& earlier) {
      return context.could_cross(earlier.first - party, earlier.second);
    });
    orphans += parent == seen.rend();
    if (parent == seen.rend()) continue;
    jumps += parent != seen.rbegin() && row + 1 < attempt.to;
    seen.emplace_back(party, -parent->second);
  }
  return jumps > 4 * orphans;
}

/// Whether its rows go up or down in order, as in a list of the safe states.
bool is_sorted(const Attempt& attempt) {
  const auto rows = std::span(attempt.run->records).subspan(attempt.from, attempt.to - attempt.from);
  const auto numbers = [&](int index) { return attempt.context->numbers(attempt.context->records[index]); };
  return ranges::is_sorted(rows, ranges::lexicographical_compare, numbers) ||
         ranges::is_sorted(rows.rbegin(), rows.rend(), ranges::lexicographical_compare, numbers);
}

/// Whether it may have taken numbers, or the parties of a picture, for each other.
bool is_tangled(const Attempt& attempt) {
  const Record& middle = attempt.record((attempt.from + attempt.to) / 2);
  const bool uneven = attempt.strange > 2 && !attempt.is_evenly_spaced();
  // Words between numbers, in a line that names travellers, are labels that were not understood.
  if (middle.labelled && attempt.context->clause(middle).any(Is::kind)) return true;
  if (!middle.named) return uneven || (attempt.is_lone() && (attempt.strange > 0 || !attempt.of_states()));
  if (middle.has(kCounted) || attempt.context->clause(middle).moves()) return false;
  return !attempt.is_direct() || attempt.strange > 2 || (attempt.without_rower && attempt.of_states()) ||
         (middle.company > 2 && attempt.extent() > attempt.to - attempt.from);
}

}  // namespace

bool Attempt::shows_search() const {
  if (steps <= kTelling || (is_lone() && !wins())) return false;
  if (of_states() && is_direct() && !is_lone() && uneven_gaps(*this) >= kTelling) return true;
  // The end of a search is a chain, so it wins from some successor of the start.
  const bool amid = from > 1 && record(from - 1).label == first().label && !mentions(from - 1);
  if (wins()) return of_states() && !has_start && !is_headed() && amid;
  if (of_states())
    return strange > 0 && ((!onward && steps > kByChance && is_sorted(*this)) || branches(*this));
  // Or it lists the loads that the boat can take, each as often as the others.
  if (steps > kSample || strange > 0 || played >= kTelling + (steps >= kByChance)) return false;
  const auto all = crossings();
  const auto uses = [&](const Step& step) { return ranges::count(all, step.load, &Step::load); };
  return ranges::count(all, uses(all[0]), uses) == steps;
}

bool Attempt::stands_alone() const {
  // The levels of a tree have a line each, and different numbers of states.
  bool ragged = false;
  for (int row = from; row < to; ++row) ragged |= record(row).company != first().company;
  if (ragged && of_states() && !first().named && !is_lone() && uneven_gaps(*this) > 0) return false;
  if (arrives || played > kByChance || (has_start && (sound() > kTelling || is_headed()))) return true;
  // With so little to show for it, it must be nearly all that has its shape.
  const auto alike = [&](auto&& records) { return ranges::count(records, first().shape, &Record::shape); };
  const int inside = alike(std::span(context->records).subspan(first_record(), extent() + 1));
  const bool doubtful = of_states() && !has_start && strange > 0;
  return alike(context->records) - inside < kTelling && !(doubtful && extent() - inside >= kTelling - 1);
}

bool Attempt::is_explained() const {
  const Clause& line = clause(from);
  const int par = context->solver.par().value_or(kSample);
  const bool crowded = context->records.size() > kSample;
  const int traces = ranges::count_if(&line, std::max(&line, &clause(to - 1)), &Clause::is_trace);
  if (is_called_trace() || shows_search() || is_tangled(*this)) return false;
  if (traces >= kTelling && !(onward && is_whole())) return false;

  // No reading of so few crossings could win, and no search reaches the goal without turning back.
  const bool ends = is_whole() || (arrives && played > 0 && !context->could_cross(party(from)));
  const bool complete = of_states() ? ends : arrives && (strange == 0 || (steps > kByChance && steps < par));
  if (complete && (steps < par ? onward || !is_turned() : onward && is_direct())) return true;

  // A slip spoils two crossings of states, if they are too few for a search. Plain sentences are no slips.
  const bool told = line.moves() && line.unknown == 0 && first().named && !of_states();
  if (shaky || (!told && strange > (of_states() ? 2 * (steps <= par + 1) : 1))) return false;
  const bool idles = first().named && steps >= kTelling && 2 * echoes >= steps;
  if (idles || (steps > played + par + kByChance && !is_whole())) return false;

  // A few columns of a table, or one of two nouns, make some crossings by chance.
  const bool exact = first().width == context->kinds + (column > 0 && context->numbers(last())[0] == steps);
  const int needed = kTelling - (of_states() ? 2 * has_start : exact);
  const bool enough = played >= needed && (of_states() ? sound() > 1 + crowded : steps >= kTelling);
  if (enough) return !lacks_a_name() || (!crowded && steps <= kByChance);

  // So little is a route only in known words, with little around it, and if it is not just any noun or tuple.
  if (line.unknown > 0 || line.is_hedged() || crowded || context->headers.contains(line.line)) return false;
  if (steps == 0) return has_start && context->clauses.size() == 1;
  if (of_states()) return has_start && (steps == 1 || sound() > 0);
  if (!first().named) return exact && sound() > 0;
  return line.moves() || (!line.any(Is::wall, Is::mention) && (first().company == 1 || last().listed));
}

}  // namespace rowboat::answer
