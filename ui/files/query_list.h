#pragma once

#include "ui/files/files.h"

namespace knightline::ui {

/// The queries of an input that has several, with their answers. Hidden otherwise.
QWidget* makeQueryList(Session& session, Files& files);

} // namespace knightline::ui
