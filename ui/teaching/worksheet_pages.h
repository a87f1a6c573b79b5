#pragma once

#include "ui/session/view_model.h"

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
    struct Passage {
        QString text;
        QFont font;
    };
    /// All on one page, with this much room left below.
    void writeTogether(const QList<Passage>& passages, double roomBelow);
    /// With the text beside it.
    void drawBoard(const ViewModel& model, double position, const QString& text);
    /// Across the page.
    void drawPicture(double height, const std::function<void(QPainter&, const QRectF&)>& draw);
    /// The first row is the header. A row grows with its text.
    void table(const QList<QStringList>& rows, const QList<double>& widths, double leastRowHeight = 26);
    /// The rest of the page: in the key with these lines, and on the sheet empty.
    void working(const QStringList& lines);

private:
    void writeIn(const QString& text, const QFont& font);
    double heightOf(const QString& text, double width, const QFont& font);
    void drawText(const QRectF& rect, const QString& text, const QFont& font, Qt::Alignment alignment = {});

    QPdfWriter pdf_;
    QPainter painter_;
    QString heading_;
    QString subheading_;
    bool withAnswers_ = false;
    double top_ = 0;
};

} // namespace knightline::ui
