#pragma once

#include "rowboat/words/message.hpp"

/// What the judge says of an answer. The command and the game share these, so none names a flag or a control.
namespace rowboat::say {

// The verdicts on an answer. They stand alone, and in "3 valid" and "a.txt is valid".
inline constexpr Phrase kVerdictNames[] = {
    {"optimal", nullptr, "verdict"},   {"valid", nullptr, "verdict"}, {"incomplete", nullptr, "verdict"},
    {"illegal", nullptr, "verdict"},   {"lost", nullptr, "verdict"},  {"ambiguous", nullptr, "verdict"},
    {"unreadable", nullptr, "verdict"}};

// How an answer was read. These make the list in "Read as states, left bank."
inline constexpr Phrase kReadAsLink{"a link"};
inline constexpr Phrase kReadAsDenial{"no solution"};
inline constexpr Phrase kReadAsTrace{"a search trace"};
inline constexpr Phrase kReadAsLoads{"loads"};
inline constexpr Phrase kReadAsStates{"states"};
/// {1} is a plural noun: the answer's first number counts those.
inline constexpr Phrase kReadFirst{"{1} first"};
inline constexpr Phrase kReadLeftBank{"left bank"};
inline constexpr Phrase kReadRightBank{"right bank"};
inline constexpr Phrase kReadBoatBank{"the boat's bank"};
inline constexpr Phrase kReadLanternBank{"the lantern's bank"};
inline constexpr Phrase kReadBackward{"printed backwards"};
inline constexpr Phrase kReadMirrored{"sides reversed"};

// Why it has no route.
/// {1} is the system's reason.
inline constexpr Phrase kFileUnread{"It cannot be read: {1}."};
inline constexpr Phrase kAnswerTooLarge{"It is larger than {1} MB."};
inline constexpr Phrase kAnswerNotText{"It is not plain text. Save it as text in UTF-8."};
inline constexpr Phrase kAnswerIsProgram{"It looks like a program or its crash, and not like an answer."};
inline constexpr Phrase kAnswerTangled{"It has too many runs of numbers to tell which are routes."};
/// {2} is the text of the line.
inline constexpr Phrase kLineUnread{
    "Line {1} is unlike the others, and may or may not be part of the route: {2}"};
inline constexpr Phrase kNothingFound{"No route could be read in it."};
inline constexpr Phrase kSeveralLinks{"It holds several different links."};
inline constexpr Phrase kLinkUnread{"The link cannot be read."};
/// {1} is a puzzle, as in "3 missionaries, 3 cannibals and a boat for 2".
inline constexpr Phrase kLinkToAnotherPuzzle{"The link is for another puzzle: {1}."};
inline constexpr Phrase kDeniesRightly{"It says rightly that there is no solution."};
inline constexpr Phrase kDeniesWrongly{"It says that there is no solution, but there is one."};

// How its route ends.
inline constexpr Phrase kWinsAtPar{"Wins in {1} crossing, which is par.",
                                   "Wins in {1} crossings, which is par."};
inline constexpr Phrase kWinsAbovePar{"Wins in {1} crossing. Par is {2}.",
                                      "Wins in {1} crossings. Par is {2}."};
inline constexpr Phrase kWinsAtParTime{"Wins in a time of {1}, which is par."};
inline constexpr Phrase kWinsAboveParTime{"Wins in a time of {1}. Par is {2}."};
/// {2} is a party.
inline constexpr Phrase kStopsShort{"It stops after {1} crossing, with {2} on the left bank.",
                                    "It stops after {1} crossings, with {2} on the left bank."};
/// {1} is a plural noun.
inline constexpr Phrase kWinsTheOtherGoal{"The {1} are across, which wins if only they need cross."};
inline constexpr Phrase kCrossingIllegal{"Crossing {1} (line {2}) is illegal."};
inline constexpr Phrase kCrossingLoses{"Crossing {1} (line {2}) loses."};

// Why a crossing is illegal.
/// "It" is the crossing, and {1} is a party.
inline constexpr Phrase kItTakes{"It takes {1}."};
/// {1} is a plural noun.
inline constexpr Phrase kAgainstBoat{"The boat goes one way, but {1} go the other."};
/// {1} is a plural noun.
inline constexpr Phrase kAgainstLantern{"The lantern goes one way, but {1} go the other."};
inline constexpr Phrase kBoatStays{"The boat does not change sides, so a step is missing or wrong."};
inline constexpr Phrase kLanternStays{"The lantern does not change sides, so a step is missing or wrong."};
/// {1} is a party.
inline constexpr Phrase kBanksDoNotAddUp{"The two banks do not add up to {1}."};
inline constexpr Phrase kNotFromTheLeft{"The answer does not begin at the start, on the left bank."};

// Doubts.
inline constexpr Phrase kCrossingInDoubt{"Crossing {1} (line {2}) is in doubt."};
inline constexpr Phrase kDirectionUnclear{"Its direction does not fit the boat's side."};
inline constexpr Phrase kDirectionAgainstLantern{"Its direction does not fit the lantern's side."};
inline constexpr Phrase kLoadsAndStatesDisagree{"Its loads and its states do not tell the same route."};
inline constexpr Phrase kWinsAndGoesOn{"It wins in {1} crossing, and then goes on.",
                                       "It wins in {1} crossings, and then goes on."};
/// {1} is a plural noun.
inline constexpr Phrase kWinsOnlyInOrder{"It wins only if {1} are the first column."};
/// {1} is a plural noun.
inline constexpr Phrase kFitsOnlyInOrder{"It is a route only if {1} are the first column."};
inline constexpr Phrase kWinsWithoutBoatRule{"It wins only if there is no boat rule."};
inline constexpr Phrase kBeginsElsewhere{
    "It may count the far bank, be printed backwards or start on the right, and it wins in no such reading."};
inline constexpr Phrase kMayRunBackward{"But it may be a win that is printed backwards, without its start."};
inline constexpr Phrase kDeniesAndCrosses{"It says that there is no solution, and also gives crossings."};
/// {2} and {4} are verdicts, such as "valid".
inline constexpr Phrase kRoutesDiffer{
    "It holds routes that differ: the one from line {1} is {2}, and the one from line {3} is {4}."};
/// {1} and {2} are verdicts, such as "valid".
inline constexpr Phrase kLinkAndRouteDiffer{"Its written route is {1}, and its link is {2}."};
inline constexpr Phrase kProseMayBeMisread{
    "It fails as it was read, but it is in prose that may have been misread."};
inline constexpr Phrase kTraceHidesRoute{
    "It has a search trace that cannot be told from the route. Put the route under a heading such as "
    "Solution."};

}  // namespace rowboat::say
