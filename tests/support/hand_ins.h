// Students' programs: one text for each problem and language, with a switch for each mistake.
#pragma once

#include "tests/support/checks.h"

namespace knightline::test {

inline constexpr const char* kRight = "right";

inline QStringList slipsOf(const QString& problem) {
    return problem == "path" ? QStringList{kRight,           "edges-ignored",           "zero-based",
                                           "counts-squares", "heuristic-overestimates", "closed-when-pushed"}
                             : QStringList{kRight,          "turns-swapped", "turn-by-pawns-left",    "both-maximise",
                                           "both-minimise", "greedy",        "memo-without-position", "pawns-block",
                                           "edges-ignored", "counts-squares"};
}

inline QByteArray programText(const QString& problem, const QString& ending, const QString& slip) {
    return contentsOf(SOURCE_DIR "/tests/data/programs/" + problem + '.' + ending + ".in")
        .replace("@SLIP@", slip.toUtf8());
}

/// A right program that prints each of its steps after "saw", with `from` replaced by `to`.
inline QByteArray watchedProgram(const QString& problem, const QString& ending, const QByteArray& from = {},
                                 const QByteArray& to = {}) {
    QByteArray text = contentsOf(SOURCE_DIR "/tests/data/watched/" + problem + '.' + ending + ".in");
    if (!from.isEmpty() && !text.contains(from))
        qFatal("The program has no %s", from.constData());
    return from.isEmpty() ? text : text.replace(from, to);
}

} // namespace knightline::test
