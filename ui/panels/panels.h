// The side's panels. Each follows the session by itself, so the window only places them.
#pragma once

#include "ui/session/session.h"

#include <QWidget>

namespace knightline::ui {

/// The answer, large, and the one thing that there may be to do about it.
QWidget* makeAnswerCard(Session& session);

QWidget* makeOpenListPanel(Session& session);
QWidget* makeSearchCodePanel(Session& session);
QWidget* makeRacePanel(Session& session);
QWidget* makeLabPanel(Session& session);

/// The main search's settings, or the race's second.
enum class Racer { Left, Right };
QWidget* makeHeuristicPicker(Session& session, Racer racer);
QWidget* makeFormulaField(Session& session, Racer racer);
QWidget* makeSettingsForm(Session& session, Racer racer, bool withHeuristic);
QWidget* makeSettingsPanel(Session& session);

QWidget* makePlayersPanel(Session& session);
QWidget* makeMovesPanel(Session& session);
QWidget* makeWhyPanel(Session& session);
QWidget* makeDistancesPanel(Session& session);

} // namespace knightline::ui
