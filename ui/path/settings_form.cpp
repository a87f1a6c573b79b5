// The form of all search settings, and the panel that holds it.
#include "core/search/settings.h"
#include "ui/controls/choice_box.h"
#include "ui/path/model.h"
#include "ui/path/settings_control.h"
#include "ui/path/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

template <typename Value>
std::pair<Value, QString> entryFor(Value value) {
    return {value, nameOf(value)};
}

class SettingsForm : public SettingsControl {
public:
    SettingsForm(Session& session, Racer racer, bool withHeuristic)
        : SettingsControl(session, racer), weight_(makeWeightSlider(session, racer)) {
        cost_->setObjectName("moveCost");
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        form->setVerticalSpacing(3);
        if (session.isPresenting()) // Its panel may be narrow.
            form->setRowWrapPolicy(QFormLayout::WrapAllRows);
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        form->addRow(Tr::tr("Algorithm"), algorithm_);
        if (withHeuristic)
            form->addRow(Tr::tr("Heuristic"), makeHeuristicField(session, racer));
        form->addRow(Tr::tr("Weight"), weight_);
        form->addRow(Tr::tr("Tie-break"), tieBreak_);
        form->addRow(Tr::tr("Revisit"), revisit_);
        form->addRow(Tr::tr("Move cost"), cost_);
        cost_->setAccessibleName(Tr::tr("Move cost"));
        connect(cost_, &QLineEdit::returnPressed, cost_, &QWidget::clearFocus);
        connect(cost_, &QLineEdit::editingFinished, this, [this] {
            try {
                if (cost_->isModified())
                    change(&SearchSettings::moveCost,
                           withSettings({}, {{"move-cost", cost_->text().toStdString()}}).moveCost);
            } catch (const Error&) {
                this->session().refuse(std::current_exception());
            }
            cost_->setModified(false);
            refresh();
        });
    }

private:
    void refresh() override {
        algorithm_->setValue(settings().algorithm);
        tieBreak_->setValue(tieBreakOf(settings()));
        tieBreak_->setEnabled(settings().algorithm != Algorithm::Bfs && settings().algorithm != Algorithm::Ida);
        weight_->setEnabled(takesWeight(settings().algorithm));
        revisit_->setEnabled(isBestFirst(settings().algorithm));
        revisit_->setValue(settings().revisit);
        if (!cost_->isModified())
            cost_->setText(QString::number(settings().moveCost, 'g', 10));
    }

    template <typename Value>
    ChoiceBox<Value>* boxFor(Value SearchSettings::* field, const char* name, const QString& title,
                             const QList<std::pair<Value, QString>>& entries) {
        return new ChoiceBox<Value>(name, title, entries, [this, field](Value value) { change(field, value); });
    }

    QWidget* weight_;
    ChoiceBox<Algorithm>* algorithm_ = boxFor(&SearchSettings::algorithm, "algorithm", Tr::tr("Algorithm"),
                                              {{Algorithm::AStar, "A*: f = g + h"},
                                               {Algorithm::Bfs, Tr::tr("BFS: f = moves")},
                                               {Algorithm::Greedy, Tr::tr("Greedy: f = h")},
                                               {Algorithm::Dijkstra, "Dijkstra: f = g"},
                                               entryFor(Algorithm::Bidirectional),
                                               entryFor(Algorithm::Ida)});
    ChoiceBox<TieBreak>* tieBreak_ =
        boxFor(&SearchSettings::tieBreak, "tieBreak", Tr::tr("Tie-break"),
               {entryFor(TieBreak::Deep), entryFor(TieBreak::Fifo), entryFor(TieBreak::Lifo)});
    ChoiceBox<Revisit>* revisit_ =
        boxFor(&SearchSettings::revisit, "revisit", Tr::tr("Revisit"),
               {entryFor(Revisit::Open), entryFor(Revisit::Reopen), entryFor(Revisit::Never)});
    QLineEdit* cost_ = new QLineEdit;
};

class SettingsPanel : public SessionPanel {
public:
    explicit SettingsPanel(Session& session) : SessionPanel(session, Follows::Model) {
        QWidget* form = makeSettingsForm(session, Racer::Left, false);
        static_cast<QFormLayout*>(form->layout())->addRow(Tr::tr("Colour by"), colouring_);
        static_cast<QFormLayout*>(form->layout())->addRow(Tr::tr("Overlay"), overlay_);
        setLayout(column({form,
                          (session.isPresenting() ? column : row)(
                              {pushButton("tutorialPreset", Tr::tr("Tutorial preset"),
                                          [&session] { session.setSettings(tutorialPreset()); }),
                               pushButton("defaultSettings", Tr::tr("Defaults"),
                                          [&session] { session.setSettings(watchableSettings()); })},
                              6),
                          Item::space()}));
    }

private:
    void refresh() override {
        overlay_->setValue(searchOptions(model().view).overlay);
        colouring_->setValue(searchOptions(model().view).colouring);
    }

    ChoiceBox<Colouring>* colouring_ = new ChoiceBox<Colouring>(
        "colouring", Tr::tr("Colour by"), {entryFor(Colouring::State), entryFor(Colouring::G), entryFor(Colouring::F)},
        [this](Colouring colouring) { colourBy(session(), colouring); });
    ChoiceBox<Overlay>* overlay_ =
        new ChoiceBox<Overlay>("overlay", Tr::tr("Overlay"),
                               {entryFor(Overlay::None), entryFor(Overlay::TrueDistance), entryFor(Overlay::Estimate),
                                entryFor(Overlay::Excess)},
                               [this](Overlay overlay) { session().setOption(&SearchOptions::overlay, overlay); });
};

} // namespace

QWidget* makeSettingsForm(Session& session, Racer racer, bool withHeuristic) {
    return new SettingsForm(session, racer, withHeuristic);
}

void colourBy(Session& session, Colouring colouring) {
    ViewState view = session.view();
    auto& options = view.options.edit<SearchOptions>();
    options.colouring = colouring;
    options.overlay = Overlay::None; // It would hide the colours.
    session.setView(std::move(view));
}

QWidget* makeSettingsPanel(Session& session) {
    return new SettingsPanel(session);
}

} // namespace knightline::ui
