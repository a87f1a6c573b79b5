#include "ui/teaching/reply_box.h"

#include "core/support/text.h"
#include "ui/controls/touch_scrolling.h"
#include "ui/look/look.h"
#include "ui/text/tr.h"
#include "ui/widgets/layout.h"

#include <QGridLayout>
#include <QtWidgets>

namespace knightline::ui {

namespace {

/// A button whose words wrap.
class ChoiceButton : public QPushButton {
public:
    explicit ChoiceButton(const QString& words) {
        QLabel* label = plainLabel(words, true);
        label->setFont(fontOf(scaled(14)));
        label->setAlignment(Qt::AlignCenter);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        setLayout(column({label}));
        layout()->setContentsMargins(scaled(8), scaled(7), scaled(8), scaled(7));
        setAccessibleName(words);
        setFocusPolicy(Qt::TabFocus);
        setMinimumHeight(isPhoneLook() ? kFingerSize : 0);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }
    QSize sizeHint() const override { return layout()->sizeHint(); }
};

} // namespace

ReplyBox::ReplyBox(std::function<void(const Reply&)> replied, std::function<void(const QString&)> refused)
    : replied_(std::move(replied)), refused_(std::move(refused)) {
    setLayout(column({}));
    hide();
}

void ReplyBox::offer(const ReplyForm& form) {
    if (std::exchange(form_, form) != form) {
        if (content_ != nullptr) { // One of its buttons may be what has led here.
            content_->hide();
            content_->deleteLater();
        }
        fields_.clear();
        keys_ = nullptr;
        content_ = framed(form.choices.isEmpty() ? makeFields() : makeChoices());
        layout()->addWidget(content_);
        content_->show();
    }
    setVisible(form != ReplyForm());
}

QLayout* ReplyBox::makeFields() {
    QBoxLayout* line = row({});
    for (const QString& label : form_.text.isEmpty() ? form_.numbers : QStringList{form_.text}) {
        auto* field = fields_.emplaceBack(new QLineEdit);
        field->setObjectName(QStringLiteral("reply%1").arg(fields_.size()));
        field->setAccessibleName(label);
        field->setFont(fontOf(scaled(16)));
        field->setMaxLength(200);
        field->setMinimumWidth(isPhoneLook() ? kFingerSize : scaled(40));
        connect(field, &QLineEdit::textEdited, this, [this] { refused_({}); });
        connect(field, &QLineEdit::returnPressed, this, &ReplyBox::submit);
        if (isPhoneLook() && form_.numbers.size() < 2)
            field->setPlaceholderText(label);
        else
            line->addWidget(plainLabel(label));
        line->addWidget(field, 1);
    }
    QPushButton* check = pushButton("submit", Tr::tr("Check"), [this] { submit(); });
    check->setProperty("role", "primary");
    line->addWidget(check);
    return isPhoneLook() && form_.text.isEmpty() ? column({line, makeDigits()}, 2) : line;
}

// A phone's own keyboard would cover the tree or the table.
QLayout* ReplyBox::makeDigits() {
    keys_ = new QGridLayout;
    keys_->setSpacing(0);
    for (QLineEdit* field : fields_)
        field->setReadOnly(true);
    for (const QChar sign : QStringLiteral("1234567890.←")) {
        QPushButton* key = pushButton(qUtf8Printable("key" + QString(sign)), sign, [this, sign] {
            QLineEdit* field = fields_.back()->hasFocus() ? fields_.back() : fields_.front();
            field->setText(sign == u'←' ? field->text().left(field->text().size() - 1) : field->text() + sign);
        });
        keys_->addWidget(key);
    }
    arrangeKeys();
    return keys_;
}

void ReplyBox::arrangeKeys() {
    const int columns = isVisible() && width() >= 6 * (kFingerSize + 2) ? 6 : 4;
    QList<QLayoutItem*> items;
    while (QLayoutItem* item = keys_->takeAt(0))
        items << item;
    for (int place = 0; place < items.size(); ++place)
        keys_->addItem(items[place], place / columns, place % columns);
}

bool ReplyBox::event(QEvent* event) {
    if (keys_ != nullptr && (event->type() == QEvent::Resize || event->type() == QEvent::Show))
        arrangeKeys();
    return QFrame::event(event);
}

QLayout* ReplyBox::makeChoices() {
    constexpr qsizetype kMostLettersInARow = 28;
    QBoxLayout* buttons = form_.choices.join(' ').toUtf8().size() <= kMostLettersInARow ? row({}) : column({}, 4);
    for (int place = 1; place <= form_.choices.size(); ++place) {
        auto* button = new ChoiceButton(form_.choices[place - 1]);
        button->setObjectName(QStringLiteral("choice%1").arg(place));
        connect(button, &QPushButton::clicked, this, [this, place] { replied_(QString::number(place)); });
        buttons->addWidget(button, buttons->direction() == QBoxLayout::LeftToRight ? 1 : 0);
    }
    return buttons;
}

void ReplyBox::clear() {
    for (QLineEdit* field : fields_)
        field->clear();
}

void ReplyBox::takeKeyboard() {
    if (!fields_.isEmpty() && isVisible() &&
        (fields_.front()->isReadOnly() ||
         !(isPhoneLook() || TouchScrolling::isTouching()))) // No keyboard comes unasked.
        fields_.front()->setFocus();
}

void ReplyBox::submit() {
    QStringList values;
    for (QLineEdit* field : fields_) {
        QString value = QString::fromStdString(foldText(field->text().toStdString())).trimmed();
        bool isUsable = !value.isEmpty();
        if (form_.text.isEmpty() && !std::isfinite(value.replace(',', '.').toDouble(&isUsable)))
            isUsable = false;
        if (!isUsable) {
            if (!value.isEmpty())
                refused_(Tr::tr("Type a number, such as 3 or 4.24."));
            return field->setFocus();
        }
        values << value;
    }
    replied_(values.join(' '));
}

} // namespace knightline::ui
