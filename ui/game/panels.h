// The game's panels. Each follows the session by itself, so the window only places them.
#pragma once

#include "ui/game/model.h"
#include "ui/session/session.h"

#include <QWidget>

namespace knightline::ui {

inline constexpr std::string_view kWhyPanel = "why";

QWidget* makePlayersPanel(Session& session);
QWidget* makeMovesPanel(Session& session);
QWidget* makeWhyPanel(Session& session);
QWidget* makeDistancesPanel(Session& session);
/// Those that a program has worked out so far.
QWidget* makeOwnDistancesPanel(Session& session);
/// Beside a program's own table.
QWidget* makeTableRunPanel(Session& session);
/// Beside the table: why the current cell has its value.
QWidget* makeCellPanel(Session& session);
Canvas* makeTableCanvas(Session& session);

} // namespace knightline::ui
