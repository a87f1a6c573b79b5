#include "ui/marking/submission.h"

#include "ui/judge/companions.h"
#include "ui/judge/wording.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace knightline::ui {

namespace {

constexpr int kMostCopiesOfATask = 10;
constexpr qsizetype kMostFilesNamed = 3;

struct SourceFile {
    QString path;
    QString text;
    const SourceLanguage* language; ///< Null for a header.
    bool isPlainText = false;
};

class Sorter {
public:
    Sorter(Submission& submission, const Assignment& assignment) : submission_(submission), assignment_(assignment) {}

    void sort() {
        for (const HandedFile& file : submission_.files)
            read(file);
        addPrograms();
        if (submission_.files.empty())
            submission_.remarks << Tr::tr("The folder is empty.");
        for (const auto& [why, names] : passedOver_.asKeyValueRange())
            submission_.remarks << (names.size() > kMostFilesNamed ? Tr::tr("%1 and %2 more")
                                                                         .arg(names.first(kMostFilesNamed).join(", "),
                                                                              countText(names.size() - kMostFilesNamed))
                                                                   : names.join(", ")) +
                                       ": " + why;
    }

private:
    void read(const HandedFile& file) {
        static const QRegularExpression html(QStringLiteral("\\.html?$"), QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression txt(QStringLiteral("\\.txt$"), QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression fenced(QStringLiteral("```[^\\n]*\\n(.*?)```"),
                                               QRegularExpression::DotMatchesEverythingOption);
        const QString path = file.path.join('/');
        const QString withoutTxt = QString(path).remove(txt); // As Notepad saves "main.py".
        if (!file.trouble.isEmpty()) {
            passedOver_[file.trouble] << path;
        } else if (holdsHandIn(file.text) || withoutTxt.endsWith(".handin", Qt::CaseInsensitive)) {
            readAnswers(path, file.text);
        } else if (mayBeCompanion(withoutTxt)) {
            sources_.push_back({withoutTxt, file.text, languageOfFile(withoutTxt)});
        } else {
            const QRegularExpressionMatch block = fenced.match(file.text);
            const QString text = path.contains(html) ? QTextDocumentFragment::fromHtml(file.text).toPlainText()
                                 : block.hasMatch()  ? block.captured(1)
                                                     : file.text;
            if (const SourceLanguage* language = languageOfCode(text))
                sources_.push_back({path, text, language, true});
            else
                passedOver_[Tr::tr("It is neither a program nor a hand-in.")] << path;
        }
    }

    void readAnswers(const QString& path, const QString& text) {
        HomeworkAnswers answers;
        try {
            answers = readHandIn(text);
        } catch (const std::runtime_error&) {
            return passedOver_[Tr::tr("The hand-in cannot be read.") + ' ' + describe(std::current_exception())]
                .push_back(path);
        }
        const std::size_t before = submission_.candidates.size();
        for (int task = 0; task < std::ssize(assignment_.tasks); ++task) {
            const TaskWork work = answers.work.value(assignment_.tasks[task].key);
            const SourceLanguage* language = languageOfFile('.' + work.language);
            if (assignment_.tasks[task].task.kind != nullptr && !work.replies.isEmpty())
                add({task, path, answers.number, work.replies});
            else if (assignment_.tasks[task].task.kind == nullptr && !work.code.trimmed().isEmpty())
                add({task,
                     path,
                     answers.number,
                     {},
                     {{}, {}, work.code, language != nullptr ? language : &pythonLanguage()}});
        }
        if (answers.homework != homeworkKeyOf(assignment_.tasks)) {
            submission_.hasOtherHomework = true;
            passedOver_[(!assignment_.lesson ? Tr::tr("It is a hand-in for “%1”. Choose that homework in the list at "
                                                      "the top, or drop its .lesson file here.")
                         : submission_.candidates.size() > before
                             ? Tr::tr("It was made for another homework, or another version, named “%1”. Only the "
                                      "tasks that are the same count.")
                             : Tr::tr("It was made for another homework, “%1”."))
                            .arg(answers.title.left(kLongestName))]
                << path;
        } else if (assignment_.lesson && !assignment_.lesson->id.isEmpty() &&
                   answers.isOfOtherEditionThan(editionOf(assignment_.tasks))) {
            passedOver_[Tr::tr("It was made for a changed copy, “%1”, but is marked with the usual points. For the "
                               "copy's points, drop its .lesson file or paste its link here.")
                            .arg(answers.title.left(kLongestName))]
                << path;
        } else if (answers.work.isEmpty()) {
            passedOver_[Tr::tr("The hand-in holds no answers.")] << path;
        }
        answers.work.clear();
        submission_.handIns.push_back(std::move(answers));
    }

    HandIn programFrom(const SourceFile& source) const {
        HandIn program{{}, {}, source.text, source.language};
        const QString folder = source.path.left(source.path.lastIndexOf('/') + 1);
        static const QRegularExpression again(
            QStringLiteral("-\\d+(?=\\.\\w+$)")); // Canvas numbers a file that comes again.
        for (const SourceFile& other : sources_)
            if (&other != &source && !other.isPlainText && other.path.startsWith(folder))
                for (const QString& name : {other.path.mid(folder.size()), other.path.mid(folder.size()).remove(again)})
                    program.beside[name] = other.text;
        const Companions named =
            companionsOf(program, SourceText(source.text, source.language->syntax).tokens(), *source.language);
        program.beside.removeIf([&named](const auto& each) { return !named.given.contains(each.key()); });
        return program;
    }

    void addPrograms() {
        constexpr std::size_t kMostSources = 200;
        for (; sources_.size() > kMostSources; sources_.pop_back())
            passedOver_[Tr::tr("There are too many source files.")] << sources_.back().path;
        std::vector<HandIn> programs;
        QSet<QString> modules;
        for (const SourceFile& source : sources_)
            for (const QString& text :
                 programs.emplace_back(source.language != nullptr ? programFrom(source) : HandIn()).beside)
                modules << text;
        const auto isRunnable = [](const SourceFile& source) {
            if (source.language == nullptr)
                return false;
            const SourceText text(source.text, source.language->syntax);
            return problemSolvedBy(text.tokens()) != nullptr ||
                   (source.language->isWholeProgram != nullptr ? source.language->isWholeProgram
                                                               : source.language->drivesItself)(text.tokens());
        };
        const bool hasRunnable = std::ranges::any_of(sources_, isRunnable);
        for (std::size_t i = 0; i < sources_.size(); ++i) {
            const SourceFile& source = sources_[i];
            if (modules.contains(source.text))
                continue;
            // Where there is nothing better, a source file is run whatever it looks like, and its verdict says more.
            if (isRunnable(source) || (!hasRunnable && source.language != nullptr && !source.isPlainText))
                addProgram(source.path, programs[i]);
            else
                passedOver_[Tr::tr("It reads no input, and no program names it.")] << source.path;
        }
    }

    void addProgram(const QString& path, const HandIn& program) {
        static const QRegularExpression ofGame(QStringLiteral("3283|alice|pawn|minimax|博弈"),
                                               QRegularExpression::CaseInsensitiveOption);
        const SourceText text(program.code, program.language->syntax);
        const check::JudgeProblem* sure = problemSolvedBy(text.tokens());
        const check::JudgeProblem* onMap = mapProblemSuggestedBy(text.tokens());
        const bool looksLikeGame =
            program.code.contains(ofGame) || (code::contains(text.tokens(), "1 < <") && program.code.contains("mask"));
        const auto likelihood = [&](const SetTask& task) {
            const check::JudgeProblem* problem = task.task.problem;
            if (problem == nullptr || sure != nullptr)
                return problem != nullptr && problem == sure ? 4 : 0;
            if (problem->facts.pieceOnMap)
                return problem == onMap ? 4 : onMap != nullptr ? 3 : 1;
            return problem->facts.takesPawns() == looksLikeGame ? 2 : 1;
        };
        const auto task = std::ranges::max_element(assignment_.tasks, {}, likelihood);
        if (likelihood(*task) > 0)
            add({.task = static_cast<int>(task - assignment_.tasks.begin()),
                 .file = path,
                 .program = program,
                 .isGuess = sure == nullptr});
        else
            passedOver_[Tr::tr("No task asks for such a program.")] << path;
    }

    void add(Candidate work) {
        std::vector<Candidate>& all = submission_.candidates;
        if (std::ranges::any_of(all, [&work](const Candidate& other) { return other.isSameWork(work); }))
            return;
        if (std::ranges::count(all, work.task, &Candidate::task) < kMostCopiesOfATask)
            all.push_back(std::move(work));
        else
            passedOver_[Tr::tr("Only %1 copies of a task are marked.").arg(kMostCopiesOfATask)] << work.file;
    }

    Submission& submission_;
    const Assignment& assignment_;
    std::vector<SourceFile> sources_;
    QMap<QString, QStringList> passedOver_; ///< The files, by the reason.
};

} // namespace

void Submission::sortOut(const Assignment& assignment) {
    const std::vector<Candidate> earlier = std::exchange(candidates, {});
    handIns.clear();
    remarks.clear();
    hasOtherHomework = false;
    Sorter(*this, assignment).sort();
    for (Candidate& work : candidates)
        for (const Candidate& old : earlier)
            if (old.isSameWork(work))
                work.judgement = old.judgement;
}

} // namespace knightline::ui
