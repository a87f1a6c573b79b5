// What a step did, and why.
#pragma once

#include "ui/session/scene.h"
#include "ui/text/words.h"

namespace knightline::ui {

/// The sentence under the board, for any scene.
QString captionFor(const Scene& scene, int step);
/// Why there is no answer, for a scene that has none.
QString statusText(const Scene& scene);

QString searchCaption(const Scene& scene, int step);
QString gameCaption(const Scene& scene, int step);
QString evaluationCaption(const Scene& scene, int step);

/// "f = 1 + 2.24 = 3.24", or as much of it as the algorithm uses.
QString priorityText(const Node& node, Algorithm algorithm);
/// Why `first` leaves the open list before `second`, whose f is the same.
QString tieReason(const SearchSettings& settings, const Node& first, const Node& second);
/// What a step does with one neighbour, counted from 0.
QString neighbourText(const Scene& scene, int step, int neighbour);

/// A square's story at one tick: its values, its route, its times, and why it is not the one chosen now.
QStringList squareStory(const Scene& scene, Square square, Tick tick);

} // namespace knightline::ui
