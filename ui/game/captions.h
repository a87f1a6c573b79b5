// What a step of the game did, and why.
#pragma once

#include "ui/game/model.h"
#include "ui/game/words.h"

namespace knightline::ui {

QString gameCaption(const ViewModel& model, int step);
/// Of a stepped evaluation, if there is one.
QString tableCaption(const ViewModel& model, int step);
QString treeCaption(const ViewModel& model, int step);

/// Empty for a step of alpha-beta at which the bounds do nothing.
std::optional<QString> pruningCaption(const ViewModel& model, int step);

} // namespace knightline::ui
