// What a step of a search did, and why.
#pragma once

#include "ui/path/model.h"
#include "ui/path/words.h"

namespace knightline::ui {

QString searchCaption(const ViewModel& model, int step);
/// For a record: what happened, and no reason for it.
QString recordCaption(const ViewModel& model, int step);

/// "f = 1 + 2.24 = 3.24", or as much of it as the algorithm uses.
QString priorityText(const Node& node, const SearchSettings& settings);
/// Why `first` leaves the open list before `second`, whose f is the same.
QString tieReason(const ViewModel& model, const Node& first, const Node& second);
/// What a step does with one neighbour, counted from 0.
QString neighbourText(const ViewModel& model, int step, int neighbour);

/// What an expansion did and why, for the two algorithms that are not best-first.
QString twoFrontsText(const ViewModel& model, int step);
QString deepeningText(const ViewModel& model, int step);
/// How such a search stands, in brief; empty for any other.
QString standingText(const SearchTrace& trace, Tick tick);

/// A square's story at one tick: its values, its route, its times, and why it is not the one chosen now.
QStringList squareStory(const ViewModel& model, Square square, Tick tick);

} // namespace knightline::ui
