// The path's panels. Each follows the session by itself, so the window only places them.
#pragma once

#include "ui/path/model.h"
#include "ui/session/session.h"

#include <QWidget>

namespace knightline::ui {

inline constexpr std::string_view kOpenListPanel = "open-list";

/// `tellsStories` adds that of the square under the pointer.
QWidget* makeOpenListPanel(Session& session, bool tellsStories);
QWidget* makeSearchCodePanel(Session& session);
QWidget* makeRacePanel(Session& session);
QWidget* makeLabPanel(Session& session);

/// The main search's settings, or the race's second.
enum class Racer { Left, Right };
QWidget* makeHeuristicField(Session& session, Racer racer);
QWidget* makeWeightSlider(Session& session, Racer racer);
QWidget* makeSettingsForm(Session& session, Racer racer, bool withHeuristic);
QWidget* makeSettingsPanel(Session& session);
void colourBy(Session& session, Colouring colouring);

} // namespace knightline::ui
