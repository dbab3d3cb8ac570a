#!/usr/bin/env bash
set -e
apt-get update
apt-get install -y default-jdk-headless
