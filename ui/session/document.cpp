#include "ui/session/document.h"

#include <utility>

namespace knightline::ui {

/// Holds whole positions, which neighbouring steps share. Undo also returns to the mode that shows the edit.
class Document::Edit : public QUndoCommand {
public:
    Edit(Document& document, std::shared_ptr<const Setup> before, std::shared_ptr<const Setup> after,
         const QString& name, bool typed)
        : QUndoCommand(name), document_(document), before_(std::move(before)), after_(std::move(after)), typed_(typed) {
    }

    void undo() override { restore(before_); }
    void redo() override { restore(after_); }
    int id() const override { return typed_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Edit*>(later)->after_;
        return true;
    }

private:
    void restore(const std::shared_ptr<const Setup>& setup) {
        // Labels go back only with an edit that changed them, such as a paste.
        const Notation chosen = document_.setup().notation;
        document_.setup_ = setup;
        if (before_->notation == after_->notation && chosen != setup->notation)
            document_.setNotation(chosen);
        else
            Q_EMIT document_.changed();
    }

    Document& document_;
    std::shared_ptr<const Setup> before_;
    std::shared_ptr<const Setup> after_;
    bool typed_;
};

Document::Document(Setup setup) : setup_(std::make_shared<const Setup>(std::move(setup))) {
    history_.setUndoLimit(200); // On the largest board, a step can hold 2 MB of walls and 8 MB of terrain.
    connect(&history_, &QUndoStack::indexChanged, this, &Document::savedStateChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::savedStateChanged);
}

Document::~Document() {
    history_.disconnect(this); // Its destructor signals.
}

void Document::show(Setup setup) {
    setup_ = std::make_shared<const Setup>(std::move(setup));
    Q_EMIT changed();
}

void Document::reset(Setup setup, const QString& filePath) {
    validate(setup.scenario);
    beforeGesture_.reset();
    filePath_ = filePath;
    setup_ = std::make_shared<const Setup>(std::move(setup));
    history_.clear();
    Q_EMIT wasReset();
    Q_EMIT changed();
    Q_EMIT savedStateChanged();
}

void Document::edit(Setup setup, const QString& name, bool typed) {
    validate(setup.scenario);
    cancelGesture();
    if (setup != *setup_)
        history_.push(new Edit(*this, setup_, std::make_shared<const Setup>(std::move(setup)), name, typed));
}

void Document::setMode(Mode mode) {
    if (mode == setup_->mode)
        return;
    cancelGesture();
    show({setup_->scenario, mode, setup_->settings, setup_->notation});
}

void Document::setNotation(Notation notation) {
    cancelGesture();
    show({setup_->scenario, setup_->mode, setup_->settings, notation});
}

void Document::previewGesture(Scenario scenario) {
    validate(scenario);
    if (scenario == setup_->scenario)
        return;
    if (!beforeGesture_)
        beforeGesture_ = setup_;
    show({std::move(scenario), setup_->mode, setup_->settings, setup_->notation});
}

void Document::commitGesture(const QString& name) {
    if (beforeGesture_ && *beforeGesture_ != *setup_)
        history_.push(new Edit(*this, std::exchange(beforeGesture_, nullptr), setup_, name, false));
    cancelGesture();
}

void Document::cancelGesture() {
    if (!beforeGesture_)
        return;
    setup_ = std::exchange(beforeGesture_, nullptr);
    Q_EMIT changed();
}

void Document::undo() {
    cancelGesture();
    history_.undo();
}

void Document::redo() {
    cancelGesture();
    history_.redo();
}

void Document::markSaved(const QString& filePath, const Setup& written) {
    filePath_ = filePath;
    if (written.scenario == setup_->scenario && written.settings == setup_->settings)
        history_.setClean();
    else
        history_.resetClean();
    Q_EMIT savedStateChanged();
}

void Document::markUnsaved() {
    history_.resetClean();
}

} // namespace knightline::ui
