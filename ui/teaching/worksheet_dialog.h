#pragma once

#include "ui/files/files.h"

namespace knightline::ui {

void askForWorksheet(QWidget* window, Session& session, Files& files);

} // namespace knightline::ui
