#include "ui/marking/parcels.h"

#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"
#include "ui/text/tr.h"

#include <QRegularExpression>

#include <span>

namespace knightline::ui {

namespace {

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
    if (!branch.isFolder() || isMoodlesName(branch.name()))
        return false;
    QSet<QString> numbers;
    QSet<QString> names;
    for (const Branch& each : inside) {
        const Sender sender = senderNamed(each.name());
        if (isMoodlesName(each.name()) || (own.siteId.isEmpty() && isAlone && !sender.siteId.isEmpty()))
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

std::optional<HomeworkAnswers> handInIn(const HandedFile& file) {
    try {
        return holdsHandIn(file.text) ? std::optional(readHandIn(file.text)) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt; // Its row will say that it is damaged.
    }
}

Sender senderOf(const Branch& branch) {
    static const QRegularExpression sign(QStringLiteral("[^\\p{L}\\p{N}]"));
    const auto holds = [](QString text, QString part) {
        return plainNumber(text.remove(sign)).contains(plainNumber(part.remove(sign)));
    };
    Sender sender = senderNamed(branch.name());
    for (const HandedFile& file : sender.siteId.isEmpty() ? branch.files : FileSpan()) {
        const std::optional<HomeworkAnswers> answers = handInIn(file);
        if (!answers || plainNumber(answers->number).isEmpty() ||
            plainNumber(answers->number) == plainNumber(sender.number))
            continue;
        // Of a number such as 21CS10045, a file's name alone may show only a part.
        const bool isInName = holds(branch.name(), answers->number) && holds(answers->number, sender.number);
        if (isInName || (!namesAStudent(sender) && !branch.isFolder()))
            return {"number " + plainNumber(answers->number),
                    isInName && isChineseName(sender.name) ? sender.name : answers->name, answers->number};
    }
    return sender;
}

} // namespace

std::vector<Parcel> parcelsOf(const std::vector<HandedFile>& files, QStringList& notes) {
    static const QRegularExpression lecturers(QStringLiteral("^\\.|^feedback\\.zip$|\\.(csv|xlsx?|lesson)$"),
                                              QRegularExpression::CaseInsensitiveOption);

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
                                        !isChineseName(sender.name)))) {
            notes << Tr::tr("%1 was passed over, as it is no student's.").arg(branch.name());
            continue;
        }
        // One name in two classes is two students.
        const QStringList folder = branch.files.front().path.first(branch.depth);
        if (const auto other = known.find(sender.key); other != known.end()) {

            if (!namesAStudent(sender) && other->second != folder)
                sender.key += ' ' + folder.value(folder.size() - 1);
            else
                sender.keepApartFrom(parcels[other->first].sender);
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
