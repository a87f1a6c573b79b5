#include "ui/marking/sender.h"

#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"

#include <QRegularExpression>

namespace knightline::ui {

namespace {

// Each site's pattern has the groups "name", "id" and "file".
const QRegularExpression& moodleName() {
    static const QRegularExpression pattern(
        QStringLiteral("^(?<name>.*)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<file>.*)$"));
    return pattern;
}

const QRegularExpression& canvasName() {
    static const QRegularExpression pattern(
        QStringLiteral("^(?<name>[^_\\s]+)(?<late>_LATE|_late)?_(?<id>\\d+|(?<=^anon_|^anon_LATE_)[A-Za-z0-9]{5})_(?:"
                       "\\d+_(?=.)|(?=(?:text|link)\\.html$))(?<file>.*)$"));
    return pattern;
}

QRegularExpressionMatch studentNumberIn(const QString& label) {
    static const QRegularExpression number(
        QStringLiteral("(?:(?<![A-Za-z])[A-Z]{1,3}|(?<![A-Za-z])[a-z])?\\d{5,}(?:[A-Z](?![A-Za-z]))?"));
    static const QRegularExpression date(QStringLiteral("^20\\d\\d(0[1-9]|1[0-2])([0-2]\\d|3[01])(\\d{6})?$"));
    const auto rank = [](const QRegularExpressionMatch& match) {
        return std::pair(match.hasMatch() && !match.captured().contains(date), match.capturedLength());
    };
    QRegularExpressionMatch best;
    for (const QRegularExpressionMatch& match : number.globalMatch(label))
        best = rank(match) > rank(best) ? match : best;
    return best;
}

/// Beside the student's name there may be those of the school, the class and the homework.
QString chineseNameIn(QString label, const QRegularExpressionMatch& number) {
    static const QRegularExpression other(QStringLiteral(
        "\\p{Han}*(大学|学院|专业|班级|班)|第.[次章周]|学号|姓名|作业|实验|报告|代码|附件|副本|最终版|补交"));
    static const QRegularExpression word(QStringLiteral("\\p{Han}[\\p{Han}·]+"));
    for (const QRegularExpressionMatch& match : other.globalMatch(QString(label)))
        label.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    const auto rank = [&number](const QRegularExpressionMatch& match) {
        const bool isBefore = match.capturedStart() < number.capturedStart();
        return std::tuple(!match.hasMatch(), match.capturedLength() > 3 && !match.captured().contains(u'·'),
                          isBefore ? number.capturedStart() - match.capturedEnd()
                                   : match.capturedStart() - number.capturedEnd(),
                          isBefore);
    };
    QRegularExpressionMatch best;
    for (const QRegularExpressionMatch& match : word.globalMatch(label))
        best = rank(match) < rank(best) ? match : best;
    return best.captured();
}

void readLabel(Sender& sender, const QString& label) {
    static const QRegularExpression ends(QStringLiteral("^[\\s_+-]+|[\\s_+-]+$"));
    const QRegularExpressionMatch number = studentNumberIn(label);
    sender.number = number.captured();
    sender.name = number.hasMatch() ? chineseNameIn(label, number) : QString();
    if (sender.name.isEmpty())
        sender.name = QString(label).remove(sender.number).remove(ends).replace('_', ' ').simplified();
}

} // namespace

Sender senderNamed(const QString& name) {
    static const QRegularExpression ending(QStringLiteral("( ?\\(\\d\\d?\\))?(\\.[A-Za-z0-9][A-Za-z]{0,5}){0,2}$"));
    Sender sender;
    if (const QRegularExpressionMatch moodle = moodleName().match(name); moodle.hasMatch()) {
        readLabel(sender, moodle.captured("name"));
        sender.siteId = moodle.captured("id");
        sender.feedbackName =
            QStringLiteral("%1_%2_assignsubmission_file_/feedback.pdf").arg(moodle.captured("name"), sender.siteId);
    } else if (const QRegularExpressionMatch canvas = canvasName().match(name); canvas.hasMatch()) {
        sender = {.name = canvas.captured("name"),
                  .siteId = canvas.captured("id"),
                  .feedbackName = name.left(canvas.capturedStart("file")) + "feedback.pdf",
                  .isLate = canvas.hasCaptured("late")};
    } else {
        readLabel(sender, name.normalized(QString::NormalizationForm_KC).remove(ending));
    }
    sender.key = !sender.siteId.isEmpty()   ? "site " + sender.siteId
                 : !sender.number.isEmpty() ? "number " + plainNumber(sender.number)
                                            : "name " + sender.name.toLower();
    return sender;
}

QString nameKeyOf(const QString& name) {
    static const QRegularExpression other(QStringLiteral("[^\\p{L}\\p{N}]"));
    const QString letters = name.left(kLongestName).normalized(QString::NormalizationForm_KD).toLower().remove(other);
    QString least = letters;
    for (qsizetype cut = 1; cut < letters.size(); ++cut)
        least = std::min<QString>(least, letters.mid(cut) + letters.left(cut));
    return least;
}

QString ownNameOf(const QString& name) {
    for (const QRegularExpression* site : {&moodleName(), &canvasName()})
        if (const QRegularExpressionMatch match = site->match(name); match.hasMatch())
            return match.captured("file");
    return name;
}

bool isMoodlesName(const QString& name) {
    return name.contains(moodleName());
}

bool isChineseName(const QString& name) {
    static const QRegularExpression chinese(QStringLiteral("^\\p{Han}+$"));
    return name.contains(chinese);
}

void Sender::keepApartFrom(const Sender& other) {
    if (siteId.isEmpty() && name != other.name && isChineseName(name) && isChineseName(other.name))
        key += ' ' + name;
}

} // namespace knightline::ui
