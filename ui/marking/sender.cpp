#include "ui/marking/sender.h"

#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"
#include "ui/text/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <span>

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

using FileSpan = std::span<const HandedFile>;

/// A file, or a folder with all that is below it.
struct Branch {
    FileSpan files;
    qsizetype depth;

    const QString& name() const { return files.front().path[depth]; }
    bool isFolder() const { return files.back().path.size() > depth + 1; }

    std::vector<Branch> inside() const {
        std::vector<Branch> all;
        for (auto first = files.begin(); first != files.end();) {
            const QString part = first->path.value(depth + 1);
            const auto end = std::find_if(first, files.end(),
                                          [&](const HandedFile& file) { return file.path.value(depth + 1) != part; });
            if (!part.isEmpty())
                all.push_back({{first, end}, depth + 1});
            first = end;
        }
        return all;
    }
};

bool namesAStudent(const Sender& sender) {
    return !sender.siteId.isEmpty() || !sender.number.isEmpty();
}

/// Whether it holds students, and is not one student's.
bool isOfAClass(const Branch& branch, bool isAlone) {
    static const QRegularExpression usualFile(QStringLiteral("^(main|solution)\\.\\w+$"),
                                              QRegularExpression::CaseInsensitiveOption);
    const Sender own = senderNamed(branch.name());
    const std::vector<Branch> inside = branch.inside();
    if (!branch.isFolder() || branch.name().contains(moodleName()))
        return false;
    QSet<QString> numbers;
    QSet<QString> names;
    for (const Branch& each : inside) {
        const Sender sender = senderNamed(each.name());
        if (each.name().contains(moodleName()) || (own.siteId.isEmpty() && isAlone && !sender.siteId.isEmpty()))
            return true;
        if (namesAStudent(sender)) {
            numbers << sender.key;
            names << sender.name;
        }
    }
    // Copies of one program may differ in a date.
    if (numbers.size() > 1 && (names.size() > 1 || names.contains(QString())))
        return true;
    if (inside.size() == 1 && isOfAClass(inside.front(), false))
        return true;
    if (namesAStudent(own) && (!isAlone || !own.siteId.isEmpty()))
        return false;
    const bool holdsFolders = !inside.empty() && std::ranges::all_of(inside, &Branch::isFolder);
    if (namesAStudent(own)) // Moodle ends the name of its download with a number.
        return holdsFolders && !numbers.isEmpty() && !numbers.contains(own.key);
    return (holdsFolders && !numbers.isEmpty()) || (isAlone && std::ranges::none_of(inside, [](const Branch& each) {
                                                        return each.name().contains(usualFile);
                                                    }));
}

void gatherStudents(const Branch& folder, std::vector<Branch>& students) {
    const std::vector<Branch> inside = folder.inside();
    const bool isAlone = std::ranges::count_if(inside, [](const Branch& each) {
                             return each.isFolder() || each.files.front().trouble.isEmpty();
                         }) == 1;
    for (const Branch& each : inside)
        isOfAClass(each, isAlone) ? gatherStudents(each, students) : students.push_back(each);
}

Sender senderOf(const Branch& branch) {
    Sender sender = senderNamed(branch.name());
    const QString& text = branch.files.front().text;
    try {
        if (!namesAStudent(sender) && !branch.isFolder() && holdsHandIn(text))
            if (const HomeworkAnswers answers = readHandIn(text); !plainNumber(answers.number).isEmpty())
                return {"number " + plainNumber(answers.number), answers.name, answers.number};
    } catch (const std::runtime_error&) {
        return sender; // Its row will say that it is damaged.
    }
    return sender;
}

/// Without what the site has put in front.
QString ownNameOf(const QString& name) {
    for (const QRegularExpression* site : {&moodleName(), &canvasName()})
        if (const QRegularExpressionMatch match = site->match(name); match.hasMatch())
            return match.captured("file");
    return name;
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

std::vector<Parcel> parcelsOf(const std::vector<HandedFile>& files, QStringList& notes) {
    static const QRegularExpression lecturers(QStringLiteral("^\\.|^feedback\\.zip$|\\.(csv|xlsx?|lesson)$"),
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression chinese(QStringLiteral("^\\p{Han}+$"));
    std::vector<HandedFile> theirs;
    std::ranges::copy_if(files, std::back_inserter(theirs), [](const HandedFile& file) {
        return file.path.size() == 1 || !file.path.mid(1).contains("feedback.zip");
    });
    if (theirs.size() < files.size())
        notes << Tr::tr("%1 was passed over, as it is no student's.").arg("feedback.zip");
    std::vector<Branch> students;
    gatherStudents({theirs, -1}, students);
    const bool mostAreNamed =
        2 * std::ranges::count_if(students,
                                  [](const Branch& each) { return namesAStudent(senderNamed(each.name())); }) >
        std::ssize(students);

    std::vector<Parcel> parcels;
    QHash<QString, std::pair<std::size_t, QStringList>> known; // By their keys: the place, and the folder.
    for (const Branch& branch : students) {
        Sender sender = senderOf(branch);
        if (!namesAStudent(sender) && (branch.name().contains(lecturers) ||
                                       (mostAreNamed && !branch.isFolder() && !branch.files.front().trouble.isEmpty() &&
                                        !sender.name.contains(chinese)))) {
            notes << Tr::tr("%1 was passed over, as it is no student's.").arg(branch.name());
            continue;
        }
        // One name in two classes, or one number with two names, is two students.
        const QStringList folder = branch.files.front().path.first(branch.depth);
        if (const auto other = known.find(sender.key); other != known.end()) {
            const QString& othersName = parcels[other->first].sender.name;
            if (!namesAStudent(sender) && other->second != folder)
                sender.key += ' ' + folder.value(folder.size() - 1);
            else if (sender.siteId.isEmpty() && sender.name != othersName && sender.name.contains(chinese) &&
                     othersName.contains(chinese))
                sender.key += ' ' + sender.name;
        }
        if (!known.contains(sender.key)) {
            known[sender.key] = {parcels.size(), folder};
            parcels.push_back({sender, {}});
        }
        for (HandedFile file : branch.files) {
            if (file.path.back().isEmpty())
                continue;
            file.path.remove(0, branch.depth);
            file.path.front() = ownNameOf(file.path.front());
            file.path.removeAll(QString());
            parcels[known[sender.key].first].files.push_back(std::move(file));
        }
    }
    return parcels;
}

} // namespace knightline::ui
