#include "lianliankan/messages.h"

#include <QtCore/QMutex>

#include <cstdio>
#include <cstdlib>

namespace {

QMutex mutex;
QStringList held;
rust::Fn<void(const QStringList&)> reportFailedStart;

void hold(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    const QMutexLocker lock(&mutex);
    if (type == QtDebugMsg)
        std::fprintf(stderr, "%s\n", qUtf8Printable(qFormatLogMessage(type, context, message)));
    else
        held.append(message);
    if (type == QtFatalMsg) {
        reportFailedStart(held);
        std::_Exit(EXIT_FAILURE);
    }
}

} // namespace

void holdMessages(rust::Fn<void(const QStringList&)> onFailedStart)
{
    reportFailedStart = onFailedStart;
    qInstallMessageHandler(hold);
}

QStringList releaseMessages()
{
    qInstallMessageHandler(nullptr);
    const QMutexLocker lock(&mutex);
    return std::exchange(held, {});
}
