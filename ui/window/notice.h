#pragma once

#include <QFrame>
#include <QLabel>
#include <QTimer>

#include <optional>

namespace knightline::ui {

/// A message that does not stop the user. Its parent places it.
class Notice : public QFrame {
public:
    enum class Kind {
        News,    ///< Goes by itself
        Refusal, ///< Goes by itself, after longer
        Warning, ///< Stays until it is closed
        Failure, ///< Stays until it is closed
    };

    explicit Notice(QWidget* parent);
    void display(const QString& text, Kind kind);

    struct Message {
        QString text;
        Kind kind;
    };
    /// The one on show, if any.
    std::optional<Message> message() const {
        return isHidden() ? std::nullopt : std::optional(Message{text_->text(), kind_});
    }

private:
    Kind kind_ = Kind::News;
    QLabel* text_;
    QTimer expiry_;
};

} // namespace knightline::ui
