#include "ui/judge/hand_ins.h"

#include "ui/judge/program_message.h"
#include "ui/text/tr.h"

#include <QtCore>

namespace knightline::ui {
namespace {

namespace fs = std::filesystem;

void addFolder(HandIns& found, const fs::path& folder) {

    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault), end; entry != end; entry.increment(fault)) {
        const QString name = nameOfPath(entry->path());
        const QString lastPart = name.section('/', -1);
        std::error_code brokenLink;
        const bool isFolder = entry->is_directory(brokenLink);
        if (const QString why = whyNotTheirs(lastPart, isFolder); !why.isEmpty())
            found.skipped.push_back({name, why});
        else if (isFolder && entry->is_symlink(brokenLink))
            found.skipped.push_back({name, Tr::tr("It is a link to a folder.")});

        else if (isFolder)
            addFolder(found, entry->path());
        else if (!entry->is_regular_file(brokenLink))
            found.skipped.push_back({name, Tr::tr("It is not a file that can be read.")});
        else if (languageOfFile(name) != nullptr)
            found.programs.push_back({name, entry->path()});
        else
            found.skipped.push_back({name, Tr::tr("Its name does not end as a program's does: %1.")
                                               .arg(sourceFilePatterns().join(", ").remove('*'))});
    }
    if (fault)
        found.skipped.push_back(
            {nameOfPath(folder),
             Tr::tr("The folder cannot be read: %1.").arg(decodedMessage(fault.message().c_str()))});
}

} // namespace

HandIns handInsAt(const std::vector<fs::path>& paths) {
    HandIns found;
    for (const fs::path& path : paths) {
        const std::ptrdiff_t before = std::ssize(found.programs);
        if (std::error_code missing; fs::is_directory(path, missing))
            addFolder(found, path);
        else
            found.programs.push_back({nameOfPath(path), path});
        std::ranges::sort(found.programs.begin() + before, found.programs.end(), {}, &HandIn::name);
    }
    std::ranges::sort(found.skipped, {}, &Skipped::name);
    return found;
}

QStringList sourceFilePatterns() {
    QStringList patterns;
    for (const SourceLanguage* language : sourceLanguages())
        for (const QString& ending : language->endings)
            patterns << "*." + ending;
    return patterns;
}

QString nameOfPath(const fs::path& path) {
    const std::u8string bytes = path.generic_u8string();
    QStringList parts;
    for (const QByteArray& part : QByteArray(reinterpret_cast<const char*>(bytes.c_str())).split('/'))
        parts << decodedMessage(part);
    return parts.join('/');
}

QString whyNotTheirs(const QString& name, bool isFolder) {
    static const QStringList folders{"venv", "site-packages", "node_modules", "CMakeFiles", "__MACOSX", "__pycache__"};
    return name.startsWith('.')                 ? Tr::tr("It is hidden.")
           : isFolder && folders.contains(name) ? Tr::tr("It is a folder of libraries or of built files.")
                                                : QString();
}

const check::JudgeProblem* problemOf(const HandIn& handIn) {
    const SourceLanguage* language = handIn.path.empty() ? handIn.language : languageOfFile(handIn.name);
    try {
        return language == nullptr
                   ? nullptr
                   : problemSolvedBy(
                         SourceText(handIn.path.empty() ? handIn.code : readSource(handIn.path), language->syntax)
                             .tokens());
    } catch (const Error&) {
        return nullptr; // Its own verdict will say what is wrong.
    }
}

} // namespace knightline::ui
