#include "ui/formats/link.h"

#include "core/io/input.h"
#include "ui/formats/packed_text.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <QRegularExpression>

namespace knightline::ui {

namespace {

constexpr QLatin1String kLinkMark("#position=");
constexpr QLatin1String kLessonMark("#lesson=");

Lesson lessonAfter(QLatin1String mark, const QString& link) {
    const qsizetype place = link.indexOf(mark);
    const std::optional<std::string> text = place < 0 ? std::nullopt
                                                      : unpackText(link.mid(place + mark.size(), kLongestLink),
                                                                   QByteArray::Base64UrlEncoding, kMaxInputBytes);
    if (!text)
        throw Failure(Tr::tr("It is damaged, perhaps cut short when it was copied. Ask for it again."));
    return readLesson(*text);
}

} // namespace

// A lesson of one slide, so that links follow that format's versions.
QString writeLink(const QString& pageAddress, const Slide& slide) {
    const QString link =
        pageAddress + kLinkMark + packText(writeLesson({.slides = {slide}}), QByteArray::Base64UrlEncoding);
    if (link.size() > kLongestLink)
        throw Failure(Tr::tr("This position has too many walls for a link. Save it as a file instead."));
    return link;
}

QString writeLessonLink(const QString& pageAddress, const Lesson& lesson) {
    const QString link =
        pageAddress + kLessonMark +
        (lesson.id.isEmpty() ? packText(writeLesson(lesson), QByteArray::Base64UrlEncoding) : lesson.id);
    if (link.size() > kLongestLink)
        throw Failure(Tr::tr("This lesson is too large for a link. Hand out its file instead."));
    return link;
}

bool isLink(const QString& text) {
    // With something before the mark, or it would be a comment in a list of queries.
    static const QRegularExpression mark(QStringLiteral("\\S(%1|%2)").arg(kLinkMark, kLessonMark));
    return text.contains(mark);
}

bool isLessonLink(const QString& link) {
    return link.contains(kLessonMark);
}

Slide readLink(const QString& link) {
    return lessonAfter(kLinkMark, link).slides.front();
}

Lesson readLessonLink(const QString& link) {
    static const QRegularExpression id(kLessonMark + QStringLiteral("([a-z0-9-]+)"));
    const Lesson* shipped = shippedLesson(id.match(link).captured(1));
    return shipped != nullptr ? *shipped : lessonAfter(kLessonMark, link);
}

} // namespace knightline::ui
