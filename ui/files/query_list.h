#pragma once

#include "ui/files/files.h"

namespace knightline::ui {

/// The queries of an input that has several, with their answers. The window shows the one that it has room for.
struct QueryViews {
    QWidget* table;
    QWidget* dropDown;
};
QueryViews makeQueryViews(Session& session, Files& files);

} // namespace knightline::ui
