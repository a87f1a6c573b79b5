#pragma once

#include "ui/check/checker.h"
#include "ui/controls/session_panel.h"
#include "ui/controls/text_box.h"

namespace knightline::ui {

/// It takes the place of the view's panels. Unless it is compact, it leaves one program's verdict to the screen.
SessionPanel* makeCheckPanel(Checker& checker, const Commands& commands);
void addCheckCommands(Commands& commands, QMenu* menu, Checker& checker);

/// Opens the dialog in which the user points at compilers and interpreters.
void askForTools(Checker& checker, QWidget* window);

/// For a drop-down.

// Its parts.

QWidget* makeReportCard(Checker& checker);
QWidget* makeCodePage(Checker& checker);
/// What the problem asks, with an example.
QWidget* makeStatementCard(Checker& checker);
SessionPanel* makeRunCard(Checker& checker);
/// The subject's own, beside its view of a run.
QWidget* makeRunPanels(Session& session);

/// A field that is kept in step with the tab's text.
TextBox* makeTextBox(Checker& checker, Checker::Tab tab, const char* name, const QString& hint);

} // namespace knightline::ui
