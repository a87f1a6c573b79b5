#pragma once

#include "core/check/examine.h"

#include <QStringList>

namespace knightline::ui {

/// What came of one hand-in.
struct Checked {
    QString name;
    check::Report report;
    QStringList hints{};      ///< On the cause of a failure.
    QStringList companions{}; ///< On the files beside it that it named.
    QString memoryWarning{};  ///< What the memory check found.
    bool lacksTool = false;
    bool wasConfined = false;
    bool isFinal = true; ///< Otherwise the memory check is still to come.
    /// Of pasted answers that are all right, but too few. The verdict is BadOutput then.
    bool isRightSoFar = false;
};

} // namespace knightline::ui
