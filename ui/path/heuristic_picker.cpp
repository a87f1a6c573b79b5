#include "core/search/heuristic.h"
#include "ui/path/settings_control.h"

namespace knightline::ui {
namespace {

QString meaningOf(NamedHeuristic heuristic) {
    switch (heuristic) {
    case NamedHeuristic::Zero: return "0";
    case NamedHeuristic::Manhattan: return "(dx+dy) / 3";
    case NamedHeuristic::Chebyshev: return "max(dx,dy) / 2";
    case NamedHeuristic::Euclidean: return "√((dx²+dy²) / 5)";
    case NamedHeuristic::Knight: return Tr::tr("exact without walls");
    }
    return {};
}

class HeuristicPicker : public SettingsControl {
public:
    HeuristicPicker(Session& session, Racer racer) : SettingsControl(session, racer) {
        for (const auto& [heuristic, id] : kHeuristicNames) {
            const QString name = QString::fromStdString(std::string(id));
            combo_->addItem(name + ": " + meaningOf(heuristic), name);
        }
        for (const char* textbook : {"dx+dy", "sqrt(dx^2+dy^2)", "max(dx,dy)"})
            combo_->addItem(textbook, textbook);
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

} // namespace

QWidget* makeHeuristicPicker(Session& session, Racer racer) {
    return new HeuristicPicker(session, racer);
}

} // namespace knightline::ui
