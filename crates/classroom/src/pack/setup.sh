#!/usr/bin/env bash
set -e
apt-get update
# The default JDK is 11 on Ubuntu 22.04, and refuses much that students are taught.
newest=$(apt-cache pkgnames openjdk- | grep -E '^openjdk-[0-9]+-jdk-headless$' | sort -V | tail -n 1)
apt-get install -y "$newest"
