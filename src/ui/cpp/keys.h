#pragma once

// The key filter lets the keymap see each key press before the item that has the focus.

#include <QtCore/QString>
#include <QtGui/QGuiApplication>
#include <QtGui/QKeyEvent>
#include <QtGui/QKeySequence>

inline QString keyName(int key)
{
    return QKeySequence(key).toString(QKeySequence::PortableText);
}

inline int keyCode(const QString& name)
{
    return QKeySequence(name, QKeySequence::PortableText)[0].key();
}

template <typename Keymap> class KeyFilter : public QObject {
public:
    explicit KeyFilter(Keymap& keymap) : QObject(&keymap), m_keymap(keymap) {}

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || !watched->isWindowType())
            return false;
        const auto& press = static_cast<QKeyEvent&>(*event);
        const int modifiers = press.modifiers().toInt();
        // A shortcut in another script is sent again with its Latin key, so that Ctrl+V pastes on any layout.
        if (const int standIn = m_keymap.standIn(press.key(), modifiers, press.nativeScanCode())) {
            send(watched, QEvent::KeyPress, standIn, press.text(), press);
            return true;
        }
        // A text field, or a KeyRow that is listening for a new key, may claim a press for itself.
        QObject* const focus = QGuiApplication::focusObject();
        const bool isClaimed = focus && send(focus, QEvent::ShortcutOverride, press.key(), press.text(), press);
        if (isClaimed)
            return false;
        // A digit of the keypad that has no action is sent again as the key that it is without NumLock.
        if (const int standIn = m_keymap.keypadStandIn(press.key(), modifiers, press.nativeScanCode())) {
            send(watched, QEvent::KeyPress, standIn, QString(), press);
            return true;
        }
        return m_keymap.offer(press.key(), modifiers, press.nativeScanCode(), press.isAutoRepeat());
    }

private:
    // `send` delivers a key event that is modelled on `like`, and returns whether the receiver accepted it.
    static bool send(QObject* receiver, QEvent::Type type, int key, const QString& text, const QKeyEvent& like)
    {
        QKeyEvent event(type, key, like.modifiers(), like.nativeScanCode(), like.nativeVirtualKey(),
            like.nativeModifiers(), text, like.isAutoRepeat());
        QCoreApplication::sendEvent(receiver, &event);
        return event.isAccepted();
    }

    Keymap& m_keymap;
};

template <typename Keymap> void filterKeys(Keymap& keymap)
{
    qApp->installEventFilter(new KeyFilter(keymap));
}
