#pragma once

#include "ui/marking/marker.h"

#include <QTableView>

namespace knightline::ui {

/// The class's rows, which a click on a header sorts.
class MarksTable : public QTableView {
public:
    explicit MarksTable(Marker& marker);

    struct Choice {
        int row;  ///< Among the marker's.
        int task; ///< Outside the tasks' columns, the first that is not all right.
    };
    std::optional<Choice> chosen() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    Marker& marker_;
};

QColor colourOf(const TaskMark& mark);

} // namespace knightline::ui
