// The controls for search settings.
#include "core/search/heuristic.h"
#include "core/search/settings.h"
#include "core/support/progress.h"
#include "ui/panels/panels.h"
#include "ui/panels/session_panel.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

class SettingsControl : public SessionPanel {
public:
    SettingsControl(Session& session, Racer racer) : SessionPanel(session, Follows::Scene), racer_(racer) {}

protected:
    const SearchSettings& settings() const {
        return racer_ == Racer::Left ? scene().setup->settings : scene().view.rival;
    }

    bool usesHeuristic() const { return settings().algorithm != Algorithm::Bfs || scene().view.view == View::Lab; }

    template <typename Value>
    void change(Value SearchSettings::* field, std::type_identity_t<Value> value, bool typed = false) {
        SearchSettings changed = settings();
        changed.*field = std::move(value);
        racer_ == Racer::Left ? session().setSettings(changed, typed) : session().setView(&ViewState::rival, changed);
    }

private:
    Racer racer_;
};

class HeuristicPicker : public SettingsControl {
public:
    HeuristicPicker(Session& session, Racer racer) : SettingsControl(session, racer) {
        const std::array meanings{"0", "(dx+dy) / 3", "max(dx,dy) / 2", "√((dx²+dy²) / 5)"};
        for (std::size_t i = 0; i < kHeuristicNames.size(); ++i) {
            const QString name = QString::fromStdString(std::string(kHeuristicNames[i]));
            combo_->addItem(name + ": " + (i < meanings.size() ? meanings[i] : Tr::tr("exact without walls")), name);
        }
        for (const char* textbook : {"dx+dy", "sqrt(dx^2+dy^2)", "max(dx,dy)"})
            combo_->addItem(Tr::tr("%1 (overestimates)").arg(textbook), textbook);
        listed_ = combo_->count();
        setLayout(row({combo_}));
    }

private:
    void refresh() override {
        const QString text = QString::fromStdString(settings().heuristic);
        if (combo_->findData(text) < 0) {
            combo_->removeItem(listed_);
            combo_->addItem(text.left(60), text);
        }
        combo_->setCurrentIndex(combo_->findData(text));
        combo_->setEnabled(usesHeuristic());
    }

    int listed_ = 0;
    QComboBox* combo_ = comboBox("heuristic", Tr::tr("Heuristic"), {}, [this](int index) {
        change(&SearchSettings::heuristic, combo_->itemData(index).toString().toStdString());
    });
};

/// Throws unless the formula has a value wherever it will be asked for one.
void requireValues(const std::string& formula, const Scenario& scenario, const Progress& progress) {
    const Board& board = scenario.board;
    const Heuristic heuristic(formula, notationFor(board));
    std::vector<Square> targets{scenario.target.value_or(Square{})};
    if (board.area() <= kMaxSquaresForAllPairs) // The lab tries every target; from a corner, every offset occurs.
        targets.push_back({0, 0});
    for (const Square target : targets) {
        for (std::uint32_t index = 0; !heuristic.named() && index < board.area(); ++index) {
            if (index % kReportInterval == 0)
                report(progress, index / static_cast<double>(board.area()));
            heuristic(board.squareAt(index), target);
        }
    }
}

/// A formula takes effect as it is typed, once it has proved usable.
class FormulaField : public SettingsControl {
public:
    FormulaField(Session& session, Racer racer) : SettingsControl(session, racer) {
        edit_->setObjectName("formula");
        edit_->setAccessibleName(Tr::tr("Formula"));
        edit_->setFont(codeFont(scaled(14)));
        error_->setObjectName("formulaError");
        error_->setFont(fontOf(scaled(12)));
        QPalette colours = error_->palette();
        colours.setColor(QPalette::WindowText, theme().bad);
        error_->setPalette(colours);
        setLayout(column({edit_, error_}, 2));
        error_->hide();
        connect(edit_, &QLineEdit::textEdited, this, &FormulaField::propose);
        // Enter gives the transport's keys back.
        connect(edit_, &QLineEdit::returnPressed, edit_, &QWidget::clearFocus);
    }

private:
    void refresh() override {
        edit_->setEnabled(usesHeuristic());
        if (settings().heuristic == inForce_)
            return;
        check_.cancel();
        inForce_ = settings().heuristic;
        edit_->setText(QString::fromStdString(inForce_));
        error_->hide();
    }
    void hideEvent(QHideEvent* /*event*/) override {
        check_.cancel();
        inForce_.clear();
    }

    void propose(const QString& text) {
        check_.start(
            [typed = text.toStdString(), setup = scene().setup](const Progress& progress) {
                std::string formula = withSettings({}, {{"heuristic", typed}}).heuristic;
                requireValues(formula, setup->scenario, progress);
                return formula;
            },
            [this](const std::string& formula) {
                inForce_ = formula;
                error_->hide();
                change(&SearchSettings::heuristic, formula, true);
            },
            [this](const std::exception_ptr& error) {
                error_->setText(describe(error, scene().notation()) + ' ' +
                                Tr::tr("Still in force: %1").arg(QString::fromStdString(inForce_).left(40)));
                error_->show();
            });
    }

    QLineEdit* edit_ = new QLineEdit;
    QLabel* error_ = plainLabel({}, true);
    std::string inForce_;
    Job check_;
};

class SettingsForm : public SettingsControl {
public:
    SettingsForm(Session& session, Racer racer, bool withHeuristic) : SettingsControl(session, racer) {
        cost_->setObjectName("moveCost");
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        form->setVerticalSpacing(3);
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        form->addRow(Tr::tr("Algorithm"), algorithm_);
        if (withHeuristic)
            form->addRow(Tr::tr("Heuristic"), makeHeuristicPicker(session, racer));
        form->addRow(Tr::tr("Formula"), makeFormulaField(session, racer));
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
                Q_EMIT this->session().refused(std::current_exception());
            }
            cost_->setModified(false);
            refresh();
        });
    }

private:
    void refresh() override {
        algorithm_->setCurrentIndex(static_cast<int>(settings().algorithm));
        tieBreak_->setCurrentIndex(static_cast<int>(tieBreakOf(settings())));
        tieBreak_->setEnabled(settings().algorithm != Algorithm::Bfs);
        revisit_->setCurrentIndex(static_cast<int>(settings().revisit));
        if (!cost_->isModified())
            cost_->setText(QString::number(settings().moveCost, 'g', 10));
    }

    QComboBox* algorithm_ =
        comboBox("algorithm", Tr::tr("Algorithm"), {"A*: f = g + h", "BFS: f = g", Tr::tr("Greedy: f = h")},
                 [this](int index) { change(&SearchSettings::algorithm, static_cast<Algorithm>(index)); });
    QComboBox* tieBreak_ =
        comboBox("tieBreak", Tr::tr("Tie-break"),
                 {Tr::tr("deep: larger g first"), Tr::tr("fifo: oldest first"), Tr::tr("lifo: newest first")},
                 [this](int index) { change(&SearchSettings::tieBreak, static_cast<TieBreak>(index)); });
    QComboBox* revisit_ =
        comboBox("revisit", Tr::tr("Revisit"),
                 {Tr::tr("open: improve open squares"), Tr::tr("reopen: closed ones too"),
                  Tr::tr("never: the first way is final")},
                 [this](int index) { change(&SearchSettings::revisit, static_cast<Revisit>(index)); });
    QLineEdit* cost_ = new QLineEdit;
};

class SettingsPanel : public SessionPanel {
public:
    explicit SettingsPanel(Session& session) : SessionPanel(session, Follows::Scene) {
        QWidget* form = makeSettingsForm(session, Racer::Left, false);
        static_cast<QFormLayout*>(form->layout())->addRow(Tr::tr("Overlay"), overlay_);
        setLayout(column({form,
                          row({pushButton("tutorialPreset", Tr::tr("Tutorial preset"),
                                          [&session] { session.setSettings(tutorialPreset()); }),
                               pushButton("defaultSettings", Tr::tr("Defaults"),
                                          [&session] { session.setSettings(watchableSettings()); })}),
                          Item::space()}));
    }

private:
    void refresh() override { overlay_->setCurrentIndex(static_cast<int>(scene().view.overlay)); }

    QComboBox* overlay_ = comboBox(
        "overlay", Tr::tr("Overlay"),
        {nameOf(Overlay::None), nameOf(Overlay::TrueDistance), nameOf(Overlay::Estimate), nameOf(Overlay::Excess)},
        [this](int index) { session().setView(&ViewState::overlay, static_cast<Overlay>(index)); });
};

} // namespace

QWidget* makeHeuristicPicker(Session& session, Racer racer) {
    return new HeuristicPicker(session, racer);
}

QWidget* makeFormulaField(Session& session, Racer racer) {
    return new FormulaField(session, racer);
}

QWidget* makeSettingsForm(Session& session, Racer racer, bool withHeuristic) {
    return new SettingsForm(session, racer, withHeuristic);
}

QWidget* makeSettingsPanel(Session& session) {
    return new SettingsPanel(session);
}

} // namespace knightline::ui
