<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.checkstand</groupId>
    <artifactId>checkstand</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>infra</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>servers</module>
    <module>audit</module>
    <module>cli</module>
  </modules>
</project>
