#!/bin/sh
# Stands in for an archiver during a type-check, which links nothing. A build for Windows still
# wants the archive to exist, so this makes an empty one.
case $1 in
    -out:*) : >"${1#-out:}" ;;
esac
