#pragma once

#include <QPlainTextEdit>

namespace knightline::ui {

/// For pasted code and logs. Its lines are numbered, as a compiler's message and a faulty step name them. Files that
/// are dropped on it are the window's.
class TextBox : public QPlainTextEdit {
public:
    TextBox();

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeNumbers();
    void paintNumbers();

    QWidget* numbers_ = new QWidget(this);
};

} // namespace knightline::ui
