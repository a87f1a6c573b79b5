#include "ui/judge/companions.h"

#include "ui/text/words.h"

#include <QtCore>

namespace knightline::ui {
namespace {

namespace fs = std::filesystem;

constexpr qsizetype kMostCompanions = 50;

class CompanionSearch {
public:
    CompanionSearch(const HandIn& handIn, const SourceLanguage& language) : language_(language), handIn_(handIn) {}

    /// `from` is the folder of the file that names them.
    void follow(code::Tokens tokens, const QString& from) {
        for (const QString& name : language_.namedFiles(tokens))
            for (const QString& path : {QDir::cleanPath(QDir(from).filePath(name)), QDir::cleanPath(name)})
                if (!tried_.contains(path)) {
                    tried_.insert(path);
                    consider(path);
                }
    }

    Companions finish() {
        if (!found_.given.isEmpty())
            found_.remarks.prepend(
                Tr::tr("It was given these files from beside it: %1.").arg(found_.given.keys().join(", ")));
        return found_;
    }

private:
    void consider(const QString& name) {
        std::error_code missing;
        const bool isOnDisk = !handIn_.path.empty();
        const fs::path folder = isOnDisk ? fs::weakly_canonical(fs::absolute(handIn_.path).parent_path()) : fs::path();
        const fs::path file = isOnDisk ? fs::canonical(folder / name.toStdU16String(), missing) : fs::path();
        if (isOnDisk ? missing || !fs::is_regular_file(file, missing) || file == fs::weakly_canonical(handIn_.path)
                     : !handIn_.beside.contains(name))
            return;
        if (QDir::isAbsolutePath(name) || name.startsWith("../") ||
            std::ranges::mismatch(folder, file).in1 != folder.end())
            return withhold(Tr::tr("It was not given %1, which lies outside its folder."), name);
        // A compiler would print any other file in its messages.
        if (!mayBeCompanion(name))
            return withhold(Tr::tr("It was not given %1, which is neither a module nor a header."), name);
        if (found_.given.size() == kMostCompanions)
            return withhold(Tr::tr("It was not given %1, as it names too many files."), name);
        try {
            const SourceLanguage& own = languageOfFile(name) != nullptr ? *languageOfFile(name) : language_;
            const SourceText text(isOnDisk ? readSource(file) : handIn_.beside[name], language_.syntax);
            if (own.syntax != language_.syntax || problemSolvedBy(text.tokens()) != nullptr ||
                language_.isWholeProgram(text.tokens()))
                return withhold(Tr::tr("It was not given %1, which looks like a solution itself."), name);
            found_.given[name] = text.utf8();
            follow(text.tokens(), QFileInfo(name).path());
        } catch (const Error& error) {
            found_.remarks << name + ": " + describe(error.problem());
        }
    }

    void withhold(const QString& sentence, const QString& name) { found_.remarks << sentence.arg(name); }

    const SourceLanguage& language_;
    const HandIn& handIn_;
    QSet<QString> tried_;
    Companions found_;
};

} // namespace

Companions companionsOf(const HandIn& handIn, code::Tokens tokens, const SourceLanguage& language) {
    if (language.namedFiles == nullptr)
        return {};
    CompanionSearch search(handIn, language);
    search.follow(tokens, ".");
    return search.finish();
}

bool mayBeCompanion(const QString& name) {
    static const QStringList headerEndings{"h", "hh", "hpp", "hxx", "inc", "inl", "tpp"};
    return languageOfFile(name) != nullptr || headerEndings.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

} // namespace knightline::ui
