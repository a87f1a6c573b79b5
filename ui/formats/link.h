// A position with its view and its step, or a lesson, as a link, which docs/developers/formats.md describes.
#pragma once

#include "ui/formats/lesson.h"

namespace knightline::ui {

/// Also bounds what a forged link can unpack to.
inline constexpr qsizetype kLongestLink = 300'000;

/// Throws Failure if the position is too large for a link.
QString writeLink(const QString& pageAddress, const Slide& slide);

/// A shipped lesson is only named. Throws Failure if another is too large for a link.
QString writeLessonLink(const QString& pageAddress, const Lesson& lesson);
/// Whether pasted text is meant as a link, damaged or not.
bool isLink(const QString& text);
bool isLessonLink(const QString& link);
/// Both throw Failure or Error.
Slide readLink(const QString& link);
Lesson readLessonLink(const QString& link);

} // namespace knightline::ui
