#include "ui/platform/web/bridge.h"

#include <QHash>

// In imports.js. The caller frees the answer.
extern "C" char* callService(const char* service, const char* arguments, const char* bytes, std::size_t count);

namespace knightline::ui {
namespace {

QHash<QByteArray, BrowserHandler> handlers;

// Values travel inside a list, in which JavaScript writes undefined as null.
BrowserValue firstOf(const char* list) {
    return BrowserValue::parse(list).at(0);
}

} // namespace

BrowserValue askBrowser(const char* service, const std::vector<BrowserValue>& arguments, QByteArrayView bytes) {
    const QScopedPointer<char, QScopedPointerPodDeleter> answer(
        callService(service, BrowserValue(arguments).dump().c_str(), bytes.data(), bytes.size()));
    return firstOf(answer.get());
}

QString textOf(const BrowserValue& value) {
    return value.is_string() ? QString::fromStdString(value.get<std::string>()) : QString();
}

QStringList textsOf(const BrowserValue& list) {
    QStringList texts;
    for (const BrowserValue& value : list)
        texts << textOf(value);
    return texts;
}

void onBrowser(const char* event, BrowserHandler handler) {
    handlers[event] = std::move(handler);
}

/// The answer is valid until the next call.
extern "C" [[gnu::used]] const char* handleBrowserEvent(const char* event, const char* detail) {
    static std::string answer;
    const BrowserHandler handler = handlers.value(event);
    answer = BrowserValue::array({handler ? handler(firstOf(detail)) : BrowserValue()}).dump();
    return answer.c_str();
}

} // namespace knightline::ui
