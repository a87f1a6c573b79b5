#pragma once

#include <QTableView>

namespace knightline::ui {

struct Cell {
    QString text{};
    QColor ink{};
    QColor fill{};
    bool bold = false;
};

struct TableColumn {
    TableColumn(QString title, int dropRank = 0) : header(std::move(title)), rank(dropRank) {}
    QString header;
    int rank; ///< Where the table is too narrow, the highest is dropped first, and 0 never.
    friend bool operator==(const TableColumn&, const TableColumn&) = default;
};

/// A read-only table that asks for the visible cells only, so its length costs next to nothing.
class DataTable : public QTableView {
    Q_OBJECT

public:
    using CellSource = std::function<Cell(int row, int column)>;

    DataTable(const char* name, const QString& accessibleName, CellSource source);

    /// Each is as wide as the longest text that it has shown, and they share what is left.
    void setColumns(const QList<TableColumn>& columns);
    /// Lets rows move closer, if all then fit.
    void setFitsRows(bool fits) { fitsRows_ = fits; }
    /// Also redraws every cell.
    void setRowCount(int rows);
    void reveal(int row);
    /// With tabs between the cells.
    QString asText() const;

Q_SIGNALS:
    // A table that is hidden during a drag still gets the mouse. Its rows are then out of date, so it names none.

    /// By a click or by Enter.
    void picked(int row, int column);
    /// Row -1 when the pointer leaves.
    void pointedAt(int row, int column);
    /// By an arrow key.
    void movedTo(int row);

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    void copyAsText() const;
    struct Need {
        qsizetype characters = 0;
        int pixels = 0;
    };
    /// True if the column must widen.
    bool measure(int column, const QString& text, bool bold);
    void measureHeaders();
    void shareWidth();
    void shareHeight();

    Model* model_;
    QList<TableColumn> columns_;
    std::vector<Need> needs_;
    bool fitsRows_ = false;
    int revealed_ = -1; ///< It stays in sight through a resize.
    QPoint pressedAt_;
    QPoint scrollAtPress_;
    bool swiped_ = false;
};

} // namespace knightline::ui
