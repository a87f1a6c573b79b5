// What a subject gives a worksheet, and what it may draw with.
#pragma once

#include "core/support/random.h"
#include "ui/session/view_model.h"
#include "ui/text/words.h"

#include <QPainter>
#include <QPdfWriter>

namespace knightline::ui {

/// A4 pages, filled from the top down. What does not fit begins a new page.
class WorksheetPages {
public:
    static constexpr double kWidth = 698;

    explicit WorksheetPages(QIODevice& file);

    bool withAnswers() const { return withAnswers_; }
    /// Both give the answer in the key; on the sheet, nothing, and a line to write on.
    QString secret(const QString& answer) const { return withAnswers_ ? answer : QString(); }
    QString blank(const QString& answer) const { return withAnswers_ ? answer : QStringLiteral("____________"); }

    /// Further pages get the same heading.
    void beginPage(const QString& heading, const QString& subheading, bool withAnswers);
    /// Begins a new page unless this much is left.
    void makeRoom(double height);
    void write(const QString& text, double size = 13.5, bool bold = false);
    /// With the text beside it.
    void drawBoard(const ViewModel& model, double position, const QString& text);
    /// Across the page.
    void drawPicture(double height, const std::function<void(QPainter&, const QRectF&)>& draw);
    /// The first row is the header. A row grows with its text.
    void table(const QList<QStringList>& rows, const QList<double>& widths, double leastRowHeight = 26);
    /// The rest of the page: in the key with these lines, and on the sheet empty.
    void working(const QStringList& lines);

private:
    double heightOf(const QString& text, double width, const QFont& font);
    void drawText(const QRectF& rect, const QString& text, const QFont& font, Qt::Alignment alignment = {});

    QPdfWriter pdf_;
    QPainter painter_;
    QString heading_;
    QString subheading_;
    bool withAnswers_ = false;
    double top_ = 0;
};

/// One kind of exercise.
struct Exercises {
    std::string_view topic; ///< As --topic has it.
    const char* title;      ///< Not yet translated.
    /// A random position for the exercise of that index on its sheet, if it turns out a good one.
    std::optional<Setup> (*propose)(Random&, std::size_t index);
    /// Throws Failure or Error unless the user's own position makes such an exercise.
    void (*requireSuitable)(const Setup&);
    QStringList (*pieces)(const ViewModel&);
    /// The board and all below it.
    void (*draw)(WorksheetPages&, const ViewModel&);
    /// In a few words, for the table of all answers.
    QString (*answer)(const ViewModel&);
    // For spreading the answers evenly.
    /// How many sorts of answer the exercise of that index can have.
    int (*sortsOfAnswer)(std::size_t index);
    /// Gives a proposed position that sort of answer, from 0, if it has it or needs only other labels.
    std::optional<Setup> (*withAnswer)(Setup, int sort);
};

} // namespace knightline::ui
