// Runs another program to its end, within limits. It is no sandbox. Safe on any thread but a fiber.
#pragma once

#include <knightline/error.h>

#include <QStringList>

#include <chrono>

namespace knightline::ui {

inline constexpr int kMostOutputMiB = 16;

struct Launch {
    QString program;
    QStringList arguments{};
    QString folder{};
    QByteArray input{};
    std::chrono::milliseconds timeLimit{};
    int memoryMiB = 0;
};

struct Exit {
    enum class Kind { Normal, Failed, OutOfTime, Flooded, NotStarted };
    Kind kind = Kind::Normal;
    QByteArray output{};
    QByteArray errors{}; ///< Their beginning and their end.
    QString cause{};     ///< For Failed and NotStarted.
};

/// What makes GCC give a program the 8 MiB of stack that it has on Linux.
QStringList stackFlags();

/// Whatever it has started ends with it, also when `progress` cancels.
Exit runToEnd(const Launch& launch, const Progress& progress);

} // namespace knightline::ui
