#pragma once

#include "attempt.hpp"

namespace rowboat::answer {

/// Something in an answer that goes against a replay.
struct Objection {
  int step = INT32_MAX;  ///< From 0. By default there is none.
  bool certain = false;  ///< The crossing is illegal. Otherwise a person has to look.
  Message why;
};

/// The first of the boat's marks, the directions and the other columns that disagrees with the attempt. It
/// sets `mirrored` if the directions agree only with a start on the right.
Objection find_objection(const Attempt& attempt, Steps steps, bool& mirrored);

/// A clause in or beside the attempt that may be a crossing and was not read as one, if there is any, and
/// whether it has a record of the route's shape.
std::pair<const Clause*, bool> find_stray(const Attempt& attempt, Steps steps);

/// Plays the crossings as far as they go, or up to an objection.
Judgement judge_route(Steps steps, const Solver& solver, const Objection& objection = {});

/// The verdict on the attempt, as if it were the only route.
Judgement judge_attempt(const Attempt& attempt);

/// Leaves the verdict to a person.
void defer(Judgement& judgement, const Message& message, Doubt doubt = Doubt::none);

}  // namespace rowboat::answer
