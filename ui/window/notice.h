#pragma once

#include <QFrame>
#include <QLabel>
#include <QTimer>

namespace knightline::ui {

/// A message that floats over the window without stopping the user.
class Notice : public QFrame {
public:
    enum class Kind {
        News,    ///< Goes by itself
        Refusal, ///< Goes by itself, after longer
        Failure, ///< Stays until it is closed
    };

    explicit Notice(QWidget* parent);
    void display(const QString& text, Kind kind);

private:
    QLabel* text_;
    QTimer expiry_;
};

} // namespace knightline::ui
