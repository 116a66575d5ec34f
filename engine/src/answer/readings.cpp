#include <numeric>

#include "attempt.hpp"

namespace rowboat::answer {
namespace {

using enum Ordered;
using enum Role;

/// The orders to try: what the headings say, what the option or the puzzle says, and then the others.
std::vector<std::pair<Ordering, Ordered>> orders_of(const Context& context, const Record& record) {
  Ordering order{};
  std::iota(order.begin(), order.begin() + context.kinds, 0);
  if (record.named && context.dialect.style != Style::guessed) return {{order, by_name}};
  const auto& shape = context.puzzle.classic();
  const bool given = shape && context.options.order;
  Ordering usual = order;
  if (given && (context.options.order == Order::cm) != shape->reversed) std::swap(usual[0], usual[1]);
  auto header = context.headers.upper_bound(context.line(record));
  std::vector orders{std::pair(header == context.headers.begin() ? usual : (--header)->second, as_usual)};
  const bool free = record.named || record.labelled || (record.width == 1 && record.worded);
  // Every order of more than four kinds would be too many to try.
  const auto permuted = std::span(order).first(context.kinds > 4 ? 0 : context.kinds);
  do {
    const Ordered how = free || order == usual ? freely : otherwise;
    if (order != orders[0].first && (how == freely || !given)) orders.emplace_back(order, how);
  } while (ranges::next_permutation(permuted).found);
  return orders;
}

}  // namespace

std::vector<Reading> parties_of(const Context& context, const Record& record, int width) {
  std::vector<Reading> readings;
  for (const auto& [order, ordered] : orders_of(context, record)) {
    for (int first = 0; first + context.kinds <= width; ++first) {
      readings.push_back({order, first, 1, ordered});
      if (context.kinds == 2 && first < 2 && width > 3) readings.push_back({order, first, 2, ordered});
      if (record.named && context.rower >= 0) readings.push_back({order, first, 1, ordered, true});
    }
  }
  return readings;
}

std::vector<Reading> readings_of(const Context& context, const Run& run) {
  const Record& record = context.record(run, run.rows() > 1);
  const Clause& clause = context.clause(record);
  // A kind's one number, or its two, begin a row of them, if the run leaves room for the other kinds.
  const int room = run.rows() > 1 && !record.named && record.width <= 2 ? run.records[1] - run.records[0] : 1;
  const int width = std::max<int>(record.width, std::min(room * record.width, 2 * context.kinds));
  const bool tells_load = record.named && record.company == 1 && clause.moves();
  const bool may_be_load = !clause.is_hedged() && run.made != Made::backward;
  std::vector<Reading> readings;
  for (Reading reading : parties_of(context, record, width)) {
    if (width > record.width && reading.column > 0) continue;
    for (const Role role : {left_bank, load, right_bank, boat_bank}) {
      reading.role = role;
      if (role == load ? may_be_load : !tells_load) readings.push_back(reading);
    }
  }
  return readings;
}

Party Reading::party_in(const Sheet& sheet, const Record& record) const {
  Party party;
  for (int i = 0; i < sheet.kinds; ++i) party[order[i]] = sheet.values[record.first + column + i * stride];
  return party;
}

}  // namespace rowboat::answer
