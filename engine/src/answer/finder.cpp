#include "attempt.hpp"

namespace rowboat::answer {
namespace {

using enum Break;
using enum Made;

/// In an answer with more runs than this, the shortest are noise.
constexpr unsigned kMostRuns = 32;

/// Drops the records that have the run's shape but a label of their own, as "Goal: (0, 0, 0)" has, unless
/// they show that they are steps, or begin a route.
void drop_outsiders(const Context& context, std::vector<int>& records) {
  std::map<int, int> uses;
  int most = 0;
  for (const int index : records) most = std::max(most, ++uses[context.records[index].label]);
  const auto is_outsider = [&, first = records[0]](int index) {
    const Record& record = context.records[index];
    const Clause& clause = context.clause(record);
    return uses[record.label] < std::min(most, 2 + most / 4) && index != first && !clause.is_heading() &&
           !clause.moves() && !clause.any(Is::index);
  };
  // Where so many rows have a label of their own, it is a part of the row, such as a load.
  const int count = ranges::count_if(records, is_outsider);
  if (count <= kTelling || 3 * count < std::ssize(records)) std::erase_if(records, is_outsider);
}

Run with_breaks(const Context& context, Run run) {
  const auto record = [&](int row) -> const Record& { return context.record(run, row); };
  const auto distance = [&](int row) { return context.line(record(row)) - context.line(record(row - 1)); };
  const auto usually = [&](auto holds) {
    int count = 0;
    for (int row = 1; row < run.rows(); ++row) count += holds(row);
    return 2 * count > run.rows() - 1;
  };
  int spacing = 0;
  const int widest = run.rows() < kTelling ? 1 : 64;
  while (spacing < widest && usually([&](int row) { return distance(row) > spacing; })) ++spacing;
  const bool listed = spacing == 0 && usually([&](int row) { return record(row).listed; });
  const bool worded = usually([&](int row) { return record(row).worded; });

  const auto first = context.numbers(record(0));
  const bool searches = run.rows() > 3 * kByChance && ranges::count(first, context.start[0]) > 0;
  run.breaks.assign(run.rows(), none);
  for (int row = 1; row < run.rows(); ++row) {
    const Record& now = record(row);
    const bool apart = distance(row) > std::max(spacing, 1);
    const bool relabelled = now.label != record(row - 1).label || (now.worded && !worded);
    const bool relisted = (now.company == 0) != (record(row - 1).company == 0);
    // A route begins where the search that found it did, which is longer and may run straight into it.
    const bool restarts = searches && 2 * row > run.rows() && ranges::equal(context.numbers(now), first);
    if (apart || relabelled || relisted || restarts) run.breaks[row] = soft;
    const Clause heading = apart ? context.heading(now) : Clause{};
    if (heading.is_heading() || heading.is_trace() || (listed && !now.listed)) run.breaks[row] = hard;
  }
  return run;
}

/// The run in the order of `column`. It has no rows unless that numbers them, from 0 or 1.
Run sorted(const Context& context, const Run& run, int column) {
  const auto step = [&](int index) { return context.numbers(context.records[index])[column]; };
  const int first = step(ranges::min(run.records, {}, step));
  Run out{std::vector(run.rows(), -1), by_sorting, std::vector<Break>(run.rows())};
  for (const int index : run.records) {
    const int row = step(index) - first;
    if (first > 1 || row >= run.rows() || std::exchange(out.records[row], index) >= 0) return {};
  }
  return out;
}

/// The runs among the records with these indices, the longest first. The records of each share their shape,
/// and perhaps their label or their place in the line.
std::vector<Run> find_runs(const Context& context, std::span<int> records, bool by_label, bool by_place) {
  std::map<std::array<int, 3>, Run> alike;
  for (const int index : records) {
    const Record& record = context.records[index];
    const int label = by_label ? 2 * record.label + (record.width > 0 && record.side == Bank::right) : 0;
    const int place = by_place ? record.place + (by_label ? 8 * record.company : 0) : 0;
    if (!by_place || record.company > 0) alike[{record.shape, label, place}].records.push_back(index);
  }
  std::vector<Run> runs;
  for (auto& [key, run] : alike) {
    if (!by_label) drop_outsiders(context, run.records);
    runs.insert(ranges::upper_bound(runs, run.rows(), std::greater{}, &Run::rows), with_breaks(context, run));
    if (runs.size() > kMostRuns) runs.pop_back();
  }
  return runs;
}

/// The same run backward, in the order of its step numbers, or with every second, third or fourth record.
std::vector<Run> derive_runs(const Context& context, const Run& run) {
  std::vector<Run> runs;
  const int width = context.record(run, 0).width;
  if (run.rows() < kTelling || run.rows() > UINT16_MAX || width == 0) return runs;
  for (int column = 0; column < width && width > context.kinds; ++column) {
    if (auto order = sorted(context, run, column); order.rows() > 0) runs.push_back(order);
  }
  // Lone numbers make a row of up to both banks, the boat and a step's number.
  const int widest = std::min(width == 1 ? 2 * context.kinds + 2 : 4, run.rows() / 2);
  for (int stride = width == 1 ? std::max(context.kinds, 2) : 2; stride <= widest; ++stride) {
    for (int first = 0; first < stride; ++first) {
      Run part{{}, by_striding};
      for (int row = first; row < run.rows(); row += stride) part.records.push_back(run.records[row]);
      runs.push_back(with_breaks(context, part));
    }
  }
  Run& reversed = runs.emplace_back(Run{run.records, backward, run.breaks});
  ranges::reverse(reversed.records);
  std::reverse(reversed.breaks.begin() + 1, reversed.breaks.end());
  return runs;
}

/// Whether its rows are written in different ways, as they are if some are loads and some are banks.
bool is_mixed(const Attempt& attempt) {
  for (int row = attempt.from + 1; row < attempt.to && !(attempt.has_start && attempt.is_direct()); ++row) {
    const Record& now = attempt.record(row);
    const Record& last = attempt.record(row - 1);
    if (now.bracketed != last.bracketed || now.side.has_value() != last.side.has_value()) return true;
    if (now.side && (now.side == last.side) != attempt.of_states()) return true;
  }
  return false;
}

struct Finder {
  Context& context;
  std::vector<bool> taken = std::vector(context.records.size(), false);
  std::vector<Attempt> attempts;
  std::multimap<std::pair<bool, int>, Attempt, std::greater<>> failures;

  /// Tries the widest runs first, since a win in one of them leaves the least unexplained.
  std::vector<Attempt> find() {
    std::vector<int> records;
    for (int i = 0; i < std::ssize(taken); ++i) {
      if (!context.clause(context.records[i]).is_trace()) records.push_back(i);
    }
    for (const bool by_place : {false, true}) {
      for (const bool by_label : {false, true}) {
        std::erase_if(records, [&](int i) { return taken[i]; });
        add(find_runs(context, records, by_label, by_place));
      }
    }
    const bool won = ranges::any_of(attempts, [](const Attempt& win) { return win.steps > kByChance; });
    for (int i = 0, direct = context.runs.size(); i < direct && !won && context.budget > 0; ++i)
      add(derive_runs(context, context.runs[i]));
    for (const Run& run : context.runs) {
      if (run.made != backward) add_failures(run);
    }
    for (const auto& [evidence, failure] : failures) {
      if (!failure.wins() && next_taken(*failure.run, failure.from, failure.to) == failure.to) take(failure);
    }
    return attempts;
  }

  int next_taken(const Run& run, int row, int end) const {
    while (row < end && !taken[run.records[row]]) ++row;
    return row;
  }

  void take(const Attempt& attempt) {
    for (int row = attempt.from; row < attempt.to; ++row) taken[attempt.run->records[row]] = true;
    attempts.push_back(attempt);
  }

  void add(std::vector<Run> runs) {
    for (Run& run : runs) {
      context.budget -= run.rows() / 4;
      if (context.budget <= 0 || ranges::count(context.runs, run.records, &Run::records) > 0) continue;
      run.readings = readings_of(context, run);
      add_wins(context.runs.emplace_back(std::move(run)));
    }
  }

  /// The attempt with the most evidence. With `only_wins` there may be none.
  std::optional<Attempt> best_reading(const Run& run, int from, int to, bool only_wins) {
    std::optional<Attempt> best;
    for (const Reading& reading : run.readings) {
      Attempt attempt{reading, &context, &run, from, std::min(to, run.rows())};
      attempt.replay(only_wins);
      if (only_wins && !attempt.wins()) continue;
      // Small loads make a chain of states on the far bank too easily.
      const bool chain = attempt.arrives && attempt.strange == 0 && attempt.steps > kByChance;
      const bool idle =
          attempt.is_turned() && (!attempt.has_start || (reading.role == Role::boat_bank && !chain));
      if (attempt.wins() ? !stands_out(attempt) : idle) continue;
      const bool telling = attempt.wins() && attempt.steps > kByChance;
      if (!telling && (reading.stride > 1 || is_mixed(attempt))) continue;
      if (attempt.is_plain_win()) return attempt;
      // What loses in the usual order too needs no question about its order.
      if (best && best->loses() && attempt.loses() && reading.ordered == Ordered::otherwise) continue;
      if (!best || attempt.evidence() > best->evidence()) best = attempt;
    }
    return best;
  }

  /// Whether a win is more than chance. The more was done to the text to find it, the longer it has to be.
  bool stands_out(const Attempt& win) const {
    if (win.run->made == backward && !win.has_start) {
      // It is just as much a far bank that stops one short, unless it is a bare list whose boat begins away.
      const Record& goal = win.last();
      if (context.options.bank == Bank::right) return false;
      if (win.extent() >= win.steps || goal.width > context.kinds + 1 || goal.marks.texture) return false;
      if (ranges::max(context.numbers(goal)) > 0 || context.clause(goal).any(Is::index)) return false;
    }
    // The end of a trace may happen to lead to the start of the route.
    for (int row = win.from + 1; row + 2 < win.to; ++row) {
      const Break apart = win.has_start || row > win.from + 1 ? hard : soft;
      if (win.mentions(row) && win.run->breaks[row] >= apart) return false;
    }
    if (win.is_lone() && !win.is_evenly_spaced()) return false;
    if (win.has_start && win.steps >= kTelling) return true;
    if (win.steps > kByChance) {
      if (win.run->made != by_striding || !win.of_states() || win.is_lone()) return true;
      // Every other state is a route where each crossing has the states before and after it.
      const Record& before = context.records[std::max(win.first_record() - 1, 0)];
      return before.shape == win.first().shape && win.party_in(context, before) == context.start;
    }
    const bool plain = win.is_direct() && win.role != Role::boat_bank && !win.is_lone();
    return plain && (win.has_start || win.steps >= kTelling || !win.of_states());
  }

  void add_wins(const Run& run) {
    for (int row = 0, end = 0; row < run.rows() && context.budget > 0;) {
      if (end <= row) end = next_taken(run, row, run.rows());
      auto win = best_reading(run, row, end, true);
      // A few states may happen to win as loads.
      const auto other = win && !win->is_sure_win() ? best_reading(run, row, win->to + 1, false) : win;
      if (!win || (!other->wins() && other->has_start)) {
        row = run.next_break(row, end);
        continue;
      }
      int& to = win->to;
      const auto follows = [&] {
        return to < end && run.breaks[to] == none && !(win->steps > 1 && best_reading(run, to, end, true));
      };
      while ((win->goes_on = follows()) && win->mentions(to)) ++to;
      if (win->goes_on) to = run.next_break(to, end);
      // What lies between its rows, or shares the last one's line, can only bear witness.
      const int last = win->last_record() + win->is_direct() * (win->last().company - win->last().place);
      if (win->is_plain_win()) std::fill(taken.begin() + win->first_record(), taken.begin() + last, true);
      take(*win);
      row = to;
    }
  }

  void add_failures(const Run& run) {
    for (int from = 0, to = 1; from < run.rows() && context.budget > 0; from = to++) {
      if (taken[run.records[from]]) continue;
      while (to < run.rows() && !taken[run.records[to]] && run.breaks[to] != hard) ++to;
      auto failure = best_reading(run, from, std::min(to, from + kSample), false);
      if (!failure || failure->wins()) continue;
      // Another route begins at the start, or at loads that do better by themselves than as a sequel.
      for (int row = run.next_break(from + failure->has_start, to); row < to; row = run.next_break(row, to)) {
        const auto rest = best_reading(run, row, std::min(to, row + kTelling + 1), false);
        if (!rest || rest->is_turned() || (rest->column != failure->column && failure->played > 2)) continue;
        const bool better = rest->played >= kTelling && failure->played < row - from + kTelling;
        if (rest->of_states() ? rest->has_start : better) to = row;
      }
      if (std::exchange(failure->to, to) != to) failure->replay(false);
      const bool sets_out = failure->has_start && failure->played > 1 && !failure->is_turned();
      if (run.made == directly || sets_out) failures.emplace(failure->evidence(), *failure);
    }
  }
};

}  // namespace

std::vector<Attempt> find_attempts(Context& context) { return Finder{context}.find(); }

}  // namespace rowboat::answer
