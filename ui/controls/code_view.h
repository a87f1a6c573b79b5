#pragma once

#include <QWidget>

namespace knightline::ui {

/// Numbered code with some lines lit. Long lines wrap, and where it is too high, it keeps the lit lines in view.
class CodeView : public QWidget {
public:
    explicit CodeView(const char* name);

    void display(const QString& code, const QList<int>& litLines);
    const QStringList& lines() const { return lines_; }
    QStringList litText() const;

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// A line, or what is left of one.
    struct Row {
        int line;
        QString text;
    };
    std::vector<Row> rowsIn(const QFont& font) const;
    void layOut();
    int rowsInSight() const { return std::max(1, height() / rowHeight_); }
    void scrollTo(int row);

    QStringList lines_;
    QList<int> lit_;
    std::vector<Row> rows_;
    QFont font_;
    int rowHeight_ = 1;
    int firstRow_ = 0;
};

} // namespace knightline::ui
