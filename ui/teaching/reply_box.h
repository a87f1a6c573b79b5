#pragma once

#include "ui/session/task.h"

#include <QFrame>

class QGridLayout;
class QLineEdit;

namespace knightline::ui {

/// The fields or the buttons through which a student replies.
class ReplyBox : public QFrame {
public:
    /// `refused` is told why what was typed is no number, and is given an empty text once that has changed.
    ReplyBox(std::function<void(const Reply&)> replied, std::function<void(const QString&)> refused);

    /// It is hidden for a form that has nothing. The same form keeps what has been typed.
    void offer(const ReplyForm& form);
    void clear();
    void takeKeyboard();

private:
    QLayout* makeFields();
    QLayout* makeDigits();
    void arrangeKeys();
    bool event(QEvent* event) override;
    QLayout* makeChoices();
    void submit();

    std::function<void(const Reply&)> replied_;
    std::function<void(const QString&)> refused_;
    ReplyForm form_;
    QWidget* content_ = nullptr;
    QList<QLineEdit*> fields_;
    QGridLayout* keys_ = nullptr;
};

} // namespace knightline::ui
