#include "ui/teaching/worksheet.h"

#include "core/support/progress.h"
#include "ui/platform/files.h"
#include "ui/teaching/exercises.h"

#include <map>
#include <numeric>

namespace knightline::ui {
namespace {

const Exercises& kindOf(const Worksheet& sheet, std::size_t exercise) {
    const std::vector<const Exercises*> all = allExercises();
    return **std::ranges::find(all, sheet.topics[exercise % sheet.topics.size()], &Exercises::topic);
}

/// Whether they have the same pieces on the same squares, so that one's working would answer the other.
bool sharePieces(const Setup& a, const Setup& b) {
    return a.scenario.knight == b.scenario.knight && a.scenario.target == b.scenario.target &&
           std::ranges::is_permutation(a.scenario.pawns, b.scenario.pawns);
}

/// Deals out sorts of answer as from packs of cards. Each pack has every sort once.
class AnswerDealer {
public:
    int deal(std::size_t pack, int sorts, Random& random) {
        std::vector<int>& left = packs_[pack];
        if (left.empty()) {
            left.resize(sorts);
            std::iota(left.begin(), left.end(), 0);
        }
        std::swap(left[random.below(left.size())], left.back());
        const int sort = left.back();
        left.pop_back();
        return sort;
    }

private:
    std::map<std::size_t, std::vector<int>> packs_;
};

class SheetWriter {
public:
    SheetWriter(const Worksheet& sheet, const Progress& progress)
        : sheet_(sheet), exercises_(makeExercises(sheet, stageOf(progress, 0, 0.2))),
          count_(std::ssize(exercises_) / sheet.variants.value_or(1)), progress_(progress) {}

    void writeExercises(WorksheetPages& pages, bool withAnswers) const {
        for (std::ptrdiff_t i = 0; i < std::ssize(exercises_); ++i) {
            report(progress_,
                   (withAnswers ? 0.6 : 0.2) + 0.4 * static_cast<double>(i) / static_cast<double>(exercises_.size()));
            const Exercises& kind = kindOf(sheet_, i % count_);
            const QString variant =
                sheet_.variants ? Tr::tr("Variant %1").arg(i / count_ + 1) + "          " : QString();
            pages.beginPage(withAnswers ? Tr::tr("Answer key: %1").arg(Tr::tr(kind.title)) : Tr::tr(kind.title),
                            variant + (withAnswers ? source()
                                                   : Tr::tr("Name: ______________________") + "          " +
                                                         Tr::tr("Number: ________________")),
                            withAnswers);
            const ViewModel model = modelAt(i);
            pages.write(Tr::tr("Exercise %1: %2").arg(QString::number(i % count_ + 1), kind.pieces(model).join(", ")),
                        15, true);
            kind.draw(pages, model);
        }
    }

    void writeKey(WorksheetPages& pages) const {
        if (sheet_.variants) {
            pages.beginPage(keyTitle(), source(), true);
            writeAllAnswers(pages);
        }
        writeExercises(pages, true);
    }

private:
    QString keyTitle() const {
        return sheet_.topics.size() > 1 ? Tr::tr("Answer key")
                                        : Tr::tr("Answer key: %1").arg(Tr::tr(kindOf(sheet_, 0).title));
    }
    QString source() const {
        return sheet_.position ? QString()
                               : (sheet_.isBalanced ? Tr::tr("Knightline worksheet, seed %1, balanced")
                                                    : Tr::tr("Knightline worksheet, seed %1"))
                                     .arg(sheet_.seed);
    }
    ViewModel modelAt(std::ptrdiff_t index) const {
        return modelOf(std::make_shared<const Setup>(exercises_[index]), {.panel = kNoPanel}, subjects());
    }

    /// A row a variant, or several where it has many exercises.
    void writeAllAnswers(WorksheetPages& pages) const {
        const std::ptrdiff_t columns = std::min<std::ptrdiff_t>(count_, 6);
        QList<QStringList> rows{{Tr::tr("variant")}};
        for (std::ptrdiff_t column = 0; column < columns; ++column)
            rows.front() << (columns == count_ ? Tr::tr("Exercise %1").arg(column + 1) : QString());
        for (std::ptrdiff_t i = 0; i < std::ssize(exercises_); ++i) {
            report(progress_, 0.6);
            if (i % count_ % columns == 0)
                rows.push_back({QString::number(i / count_ + 1)});
            rows.back() << (columns == count_ ? QString() : QStringLiteral("#%1: ").arg(i % count_ + 1)) +
                               kindOf(sheet_, i % count_).answer(modelAt(i));
        }
        constexpr double kFirstColumn = 62;
        pages.table(rows, QList<double>{kFirstColumn} + QList<double>(columns, (WorksheetPages::kWidth - kFirstColumn) /
                                                                                   static_cast<double>(columns)));
    }

    const Worksheet& sheet_;

    std::vector<Setup> exercises_;
    std::ptrdiff_t count_;
    const Progress& progress_;
};

} // namespace

std::vector<const Exercises*> allExercises() {
    std::vector<const Exercises*> all;
    for (const Subject& subject : subjects())
        all.insert(all.end(), subject.exercises.begin(), subject.exercises.end());
    return all;
}

std::vector<Setup> makeExercises(const Worksheet& sheet, const Progress& progress) {
    if (sheet.position) {
        if (sheet.topics.size() > 1)
            throw Failure(Tr::tr("One position makes one exercise, so choose one topic."));
        const Exercises& kind = kindOf(sheet, 0);
        Setup setup = *sheet.position;
        setup.mode = std::ranges::find_if(subjects(), [&kind](const Subject& subject) {
                         return std::ranges::count(subject.exercises, &kind) > 0;
                     })->mode;
        kind.requireSuitable(setup);
        return {setup};
    }
    if (std::cmp_less(sheet.count, sheet.topics.size()))
        throw Failure(Tr::tr("%1 topics take at least as many exercises.").arg(sheet.topics.size()));
    const int wanted = sheet.count * sheet.variants.value_or(1);
    if (wanted > kMostExercisesInAllVariants)
        throw Failure(Tr::tr("All variants together hold at most %1 exercises.").arg(kMostExercisesInAllVariants));
    Random random(sheet.seed);
    AnswerDealer dealer;
    std::vector<Setup> proposed;
    std::vector<Setup> exercises;
    while (std::ssize(exercises) < wanted) {
        const std::size_t index = exercises.size() % sheet.count;
        const Exercises& kind = kindOf(sheet, index);
        const std::size_t ofTopic = index / sheet.topics.size();
        const int sorts = kind.sortsOfAnswer(ofTopic);
        // Over the variants of one exercise, or where there is one sheet, over its exercises.
        const int sort = sheet.isBalanced ? dealer.deal(wanted > sheet.count ? index : sorts, sorts, random) : 0;
        for (std::optional<Setup> exercise; !exercise;) {
            report(progress, static_cast<double>(exercises.size()) / wanted);
            const std::optional<Setup> candidate = kind.propose(random, ofTopic);
            if (!candidate || std::ranges::count(proposed, *candidate) > 0)
                continue;
            if (sheet.topics.size() > 1 &&
                std::any_of(proposed.end() - static_cast<std::ptrdiff_t>(index), proposed.end(),
                            [&](const Setup& other) { return sharePieces(other, *candidate); }))
                continue;
            exercise = sheet.isBalanced ? kind.withAnswer(*candidate, sort) : candidate;
            if (exercise) {
                proposed.push_back(*candidate);
                exercises.push_back(*exercise);
            }
        }
    }
    return exercises;
}

void writeWorksheet(const QString& path, const QString& keyPath, const Worksheet& sheet, const Progress& progress) {
    const SheetWriter writer(sheet, progress);
    writeAtomically(path, [&](QIODevice& file) {
        WorksheetPages pages(file);
        writer.writeExercises(pages, false);
        if (keyPath.isEmpty())
            return writer.writeKey(pages);
        // Before the sheet is in place, so that no new sheet lies beside an old key.
        writeAtomically(keyPath, [&writer](QIODevice& keyFile) {
            WorksheetPages keyPages(keyFile);
            writer.writeKey(keyPages);
        });
    });
}

} // namespace knightline::ui
