#include "ui/files/unsaved_work.h"

#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QPushButton>
#include <nlohmann/json.hpp>

namespace knightline::ui {

namespace {

constexpr int kBackupVersion = 1;

QString namesOf(const std::vector<const WorkPart*>& parts) {
    QStringList names;
    for (const WorkPart* part : parts)
        names << part->name();
    return names.join(Tr::tr(", ", "between the items of a list"));
}

} // namespace

UnsavedWork::UnsavedWork(QWidget& window, Session& session, const QString& folder)
    : window_(window), session_(session), backup_(session, folder, [this] { return writerOfBackup(false); }) {
    session.watch(readJob_);
}

std::vector<const WorkPart*> UnsavedWork::unsavedAmong(const QByteArrayList& keys) const {
    std::vector<const WorkPart*> unsaved;
    for (const WorkPart& part : parts_)
        if ((keys.isEmpty() || keys.contains(part.key)) && part.isUnsaved && part.isUnsaved())
            unsaved.push_back(&part);
    return unsaved;
}

void UnsavedWork::whenSafeToDiscard(const QByteArrayList& keys, const std::function<void()>& then) {
    const std::vector<const WorkPart*> unsaved = unsavedAmong(keys);
    if (unsaved.empty())
        return then();
    askToSave(
        &window_, Tr::tr("This work is not saved: %1. Save it first?").arg(namesOf(unsaved)),
        [this, keys, then] { saveAll(keys, then); }, then);
}

void UnsavedWork::saveAll(const QByteArrayList& keys, const std::function<void()>& then) {
    const std::vector<const WorkPart*> unsaved = unsavedAmong(keys);
    unsaved.empty() ? then() : unsaved.front()->save(false, [this, keys, then] { saveAll(keys, then); });
}

void UnsavedWork::saveWhatHasTheKeyboard(bool asksForName) {
    for (const QWidget* widget = QApplication::focusWidget(); widget != nullptr; widget = widget->parentWidget())
        for (const WorkPart& part : parts_)
            if (widget->property("work").toByteArray() == part.key)
                return part.save(asksForName, nullptr);
    parts_.front().save(asksForName, nullptr);
}

WorkPart::Writer UnsavedWork::writerOfBackup(bool evenIfSaved) const {
    if (!evenIfSaved && !exists())
        return nullptr;
    std::vector<std::tuple<std::string, WorkPart::Writer, bool>> kept;
    for (const WorkPart& part : parts_)
        if (const bool isUnsaved = part.isUnsaved && part.isUnsaved(); isUnsaved || evenIfSaved)
            if (WorkPart::Writer write = part.writer())
                kept.emplace_back(part.key.toStdString(), std::move(write), isUnsaved);
    return [kept] {
        nlohmann::json backup{
            {"format", "knightline-work"}, {"version", kBackupVersion}, {"parts", nlohmann::json::object()}};
        for (const auto& [key, write, isUnsaved] : kept)
            backup["parts"][key] = {{"text", write()}, {"unsaved", isUnsaved}};
        return backup.dump();
    };
}

bool UnsavedWork::keepEverythingNow() {
    return backup_.writeNow(writerOfBackup(true)) || !exists();
}

UnsavedWork::EarlierWork UnsavedWork::readBackups(const QStringList& paths, const Progress& progress) const {
    nlohmann::json kept = nlohmann::json::object();
    for (const QString& path : paths) {
        const auto old = std::ranges::find_if(parts_, [&path](const WorkPart& part) {
            return part.oldSuffix != nullptr && path.endsWith(part.oldSuffix);
        });
        if (old != parts_.end()) {
            kept[old->key.toStdString()] = {{"text", readBackup(path)}, {"unsaved", true}};
            continue;
        }
        const nlohmann::json backup = nlohmann::json::parse(readBackup(path));
        if (const int version = backup.at("version"); version > kBackupVersion)
            throw Error(Cause::VersionTooNew, {version, kBackupVersion});
        kept = backup.at("parts");
    }
    EarlierWork work;
    for (const WorkPart& part : parts_) {
        try {
            if (const auto found = kept.find(part.key.toStdString()); found != kept.end())
                work.parts.push_back({&part, part.read(found->at("text").get<std::string>(), progress),
                                      found->at("unsaved").get<bool>()});
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception&) {
            work.faults << describe(std::current_exception());
        }
    }
    return work;
}

void UnsavedWork::lookForEarlierWork(bool mayAsk) {
    QStringList oldSuffixes;
    for (const WorkPart& part : parts_)
        if (part.oldSuffix != nullptr)
            oldSuffixes << part.oldSuffix;
    const QStringList paths = backup_.claimOrphans(oldSuffixes);
    if (paths.isEmpty())
        return;
    const auto offer = [this, mayAsk, isOwn = isFromBeforeReload(paths.front())](EarlierWork work) {
        if (!isOwn && work.faults.isEmpty() && std::ranges::none_of(work.parts, &EarlierWork::Part::wasUnsaved)) {
            backup_.removeOrphans(); // It held only the place of a page that was then closed.
            return lookForEarlierWork(mayAsk);
        }
        earlier_ = std::move(work);
        Q_EMIT earlierWorkChanged();
        if (isOwn)
            restoreEarlierWork(true);
        else if (mayAsk)
            askAboutEarlierWork();
        else if (!session_.message() && !session_.isPresenting())
            session_.announce(Tr::tr("Unsaved work from an earlier time is kept. The File menu brings it back."),
                              About::Nothing);
    };
    readJob_.start([this, paths](const Progress& progress) { return readBackups(paths, progress); }, offer,
                   [offer](const std::exception_ptr& error) { offer({{}, {describe(error)}}); });
}

void UnsavedWork::askAboutEarlierWork() {
    std::vector<const WorkPart*> unsaved;
    for (const EarlierWork::Part& each : earlier_->parts)
        if (each.wasUnsaved)
            unsaved.push_back(each.part);
    const QString question =
        unsaved.empty()
            ? Tr::tr("Knightline ended with unsaved work, which cannot be read. %1").arg(earlier_->faults.join(' '))
            : Tr::tr("Knightline ended with unsaved work: %1. Do you want it back?").arg(namesOf(unsaved));
    QMessageBox* box = askWhether(&window_, question,
                                  (unsaved.empty() ? QMessageBox::NoButton : QMessageBox::Yes) | QMessageBox::Discard |
                                      QMessageBox::Cancel,
                                  [this](QMessageBox::StandardButton answer) {
                                      if (answer == QMessageBox::Yes)
                                          return restoreEarlierWork(false);
                                      if (answer == QMessageBox::Discard) {
                                          backup_.removeOrphans();
                                          dropEarlierWork();
                                      }
                                  });
    box->button(QMessageBox::Cancel)->setText(Tr::tr("Later"));
    box->setDefaultButton(unsaved.empty() ? QMessageBox::Cancel : QMessageBox::Yes);
}

void UnsavedWork::restoreEarlierWork(bool withPlaces) {
    EarlierWork work = *earlier_;
    std::erase_if(work.parts, [withPlaces](const EarlierWork::Part& each) { return !each.wasUnsaved && !withPlaces; });
    QByteArrayList keys{""}; // Never empty, which would stand for all.
    for (const EarlierWork::Part& each : work.parts)
        keys << each.part->key;
    whenSafeToDiscard(keys, [this, work] {
        for (const EarlierWork::Part& each : work.parts)
            each.restore(each.wasUnsaved);
        if (work.faults.isEmpty())
            backup_.adoptOrphans();
        else
            session_.fail(Tr::tr("Some of the earlier work cannot be read. %1").arg(work.faults.join(' ')),
                          About::Storage);
        dropEarlierWork();
    });
}

void UnsavedWork::dropEarlierWork() {
    earlier_.reset();
    Q_EMIT earlierWorkChanged();
}

} // namespace knightline::ui
