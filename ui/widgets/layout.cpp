#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item& item : items) {
        if (item.widget != nullptr)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout != nullptr)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int spacing) {
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing) {
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QFrame* framed(QLayout* layout, const char* role, int margin) {
    auto* frame = new QFrame;
    frame->setProperty("role", role);
    layout->setContentsMargins(margin, margin, margin, margin);
    frame->setLayout(layout);
    return frame;
}

QFrame* card(QWidget* content) {
    return framed(column({content}), "card", 8);
}

QLabel* plainLabel(const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const char* name, const QString& text) {
    QLabel* label = plainLabel(text, true);
    label->setObjectName(name);
    label->setFont(fontOf(smallestText()));
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setMinimumWidth(1);
    return label;
}

QString plainTooltip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QPushButton* pushButton(const char* name, const QString& text, std::function<void()> clicked) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [clicked = std::move(clicked)] { clicked(); });
    return button;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setIconSize(QSize(scaled(20), scaled(20)));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void setUpComboBox(QComboBox& combo, const char* name, const QString& accessibleName, const QStringList& items,
                   std::function<void(int)> picked) {
    combo.setObjectName(name);
    combo.setAccessibleName(accessibleName);
    combo.addItems(items);
    combo.setMaxVisibleItems(16);
    combo.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo.setMinimumContentsLength(4);
    QObject::connect(&combo, &QComboBox::activated, &combo, [picked = std::move(picked)](int index) { picked(index); });
}

QComboBox* comboBox(const char* name, const QString& accessibleName, const QStringList& items,
                    std::function<void(int)> picked) {
    auto* combo = new QComboBox;
    setUpComboBox(*combo, name, accessibleName, items, std::move(picked));
    return combo;
}

QFrame* buttonStrip(const QList<QAction*>& actions, const char* role) {
    QFrame* strip = framed(row({}, 0), role, QByteArray(role) == "switch" ? 1 : 0);
    for (QAction* action : actions) {
        QToolButton* button = toolButton(action, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        strip->layout()->addWidget(button);
        button->setVisible(action->isVisible());
        QObject::connect(action, &QAction::visibleChanged, button,
                         [button, action] { button->setVisible(action->isVisible()); });
    }
    return strip;
}

void keepOnScreen(QWidget& window) {
    const QRect room = window.screen()->availableGeometry();
    if (window.isMaximized() || window.isFullScreen() || room.contains(window.frameGeometry()))
        return;
    const QSize frame = window.frameSize() - window.size();
    window.resize(window.size().boundedTo(room.size() - frame));
    const QSize whole = window.size() + frame;
    window.move(std::max(room.left(), std::min(window.x(), room.right() + 1 - whole.width())),
                std::max(room.top(), std::min(window.y(), room.bottom() + 1 - whole.height())));
}

} // namespace knightline::ui
